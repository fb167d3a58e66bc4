format: 1
fighters:
  Рагнар: {race: human, strength_class: 4, armour_class: 3}
  Седрик: {race: human, strength_class: 3, armour_class: 4}
