format: 1
fighters:
  Сванхильд: {race: human, strength_class: 4, armour_class: 3}
  Эдрик: {race: human, strength_class: 3, armour_class: 3}
