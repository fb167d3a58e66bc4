format: 1
fighters:
  Келайно: {race: harpy, home: false, strength_class: 3, armour_class: 2}
  Вигго: {race: human, strength_class: 3, armour_class: 3}
