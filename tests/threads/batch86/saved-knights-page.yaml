format: 1
fighters:
  Одетта: {race: human, strength_class: 3, armour_class: 1}
  Гаспар: {race: human, strength_class: 4, armour_class: 2}
