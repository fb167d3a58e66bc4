format: 1
fighters:
  Эрик: {race: human, strength_class: 4, armour_class: 3}
  Томас: {race: human, strength_class: 3, armour_class: 3}
