format: 1
fighters:
  Онфруа: {race: human, strength_class: 3, armour_class: 4}
  Сигрид: {race: human, strength_class: 4, armour_class: 3}
