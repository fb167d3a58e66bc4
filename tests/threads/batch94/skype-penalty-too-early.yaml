format: 1
fighters:
  Эльза: {race: human, strength_class: 4, armour_class: 4}
  Манфред: {race: human, strength_class: 4, armour_class: 3}
