format: 1
fighters:
  Августа: {race: human, strength_class: 4, armour_class: 4}
  Симон: {race: human, strength_class: 2, armour_class: 2}
