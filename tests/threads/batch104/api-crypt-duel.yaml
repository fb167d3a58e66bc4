format: 1
fighters:
  Корвин: {race: human, strength_class: 3, armour_class: 2}
  Беатриса: {race: human, strength_class: 4, armour_class: 4}
