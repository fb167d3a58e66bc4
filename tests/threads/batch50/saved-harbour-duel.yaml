format: 1
fighters:
  Джакомо: {race: human, strength_class: 4, armour_class: 2}
  Астрид: {race: human, strength_class: 3, armour_class: 3}
