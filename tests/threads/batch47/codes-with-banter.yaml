format: 1
dice_codes: plain
fighters:
  Одо: {race: human, strength_class: 3, armour_class: 4}
  Маргрета: {race: human, strength_class: 3, armour_class: 3}
