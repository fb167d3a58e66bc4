format: 1
fighters:
  Беренгар: {race: human, strength_class: 5, armour_class: 4}
  Луи: {race: human, strength_class: 2, armour_class: 3}
