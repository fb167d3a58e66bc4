format: 1
fighters:
  Грета: {race: human, strength_class: 3, armour_class: 2}
  Этьен: {race: human, strength_class: 4, armour_class: 3}
