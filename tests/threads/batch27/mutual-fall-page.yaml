format: 1
system: knights
fighters:
  Северин: {race: human, strength_class: 4, armour_class: 3, age: 44}
  Агата: {race: human, strength_class: 3, armour_class: 2, age: 26}
