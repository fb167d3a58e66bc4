format: 1
fighters:
  Джованна: {race: human, strength_class: 4, armour_class: 3}
  Раймон: {race: human, strength_class: 3, armour_class: 4}
