format: 1
fighters:
  Корвин: {race: human, strength_class: 3, armour_class: 3}
  Ансельм: {race: human, strength_class: 3, armour_class: 3}
