format: 1
fighters:
  Маргарита: {race: human, strength_class: 4, armour_class: 2}
  Вольфрам: {race: human, strength_class: 3, armour_class: 4}
