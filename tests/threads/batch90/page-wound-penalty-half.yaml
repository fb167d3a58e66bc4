format: 1
fighters:
  Ингрид: {race: human, strength_class: 4, armour_class: 3}
  Маркус: {race: human, strength_class: 3, armour_class: 3}
