format: 1
fighters:
  Кастор: {race: human, strength_class: 4, armour_class: 3}
  Уилл: {race: human, strength_class: 3, armour_class: 3}
