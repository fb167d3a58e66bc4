format: 1
fighters:
  Леофрик: {race: human, strength_class: 4, armour_class: 4}
  Атаман: {race: human, strength_class: 3, armour_class: 2}
