format: 1
fighters:
  Скирра: {race: harpy, strength_class: 4, armour_class: 2, home: false}
  Маркус: {race: human, strength_class: 3, armour_class: 3}
