format: 1
fighters:
  Сигрид: {race: human, strength_class: 4, armour_class: 3}
  Оттон: {race: human, strength_class: 3, armour_class: 4}
