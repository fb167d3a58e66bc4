format: 1
fighters:
  Леофрик: {race: human, strength_class: 3, armour_class: 3}
  Бьянка: {race: human, strength_class: 3, armour_class: 2}
