format: 1
fighters:
  Райнер: {race: human, strength_class: 4, armour_class: 3}
  Одетта: {race: human, strength_class: 3, armour_class: 3}
