format: 1
dice_codes: plain
fighters:
  Гаспар: {race: human, strength_class: 4, armour_class: 3}
  Ровена: {race: human, strength_class: 3, armour_class: 4}
