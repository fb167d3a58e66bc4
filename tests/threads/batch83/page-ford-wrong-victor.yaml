format: 1
fighters:
  Рогир: {race: human, strength_class: 4, armour_class: 3}
  Бастьен: {race: human, strength_class: 3, armour_class: 4}
