format: 1
fighters:
  Маргарита: {race: human, strength_class: 5, armour_class: 3, age: 27}
  Северин: {race: human, strength_class: 4, armour_class: 3, age: 41}
