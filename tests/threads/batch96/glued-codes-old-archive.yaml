format: 1
dice_codes: plain
fighters:
  Ульрих: {race: human, strength_class: 3, armour_class: 3}
  Гастон: {race: human, strength_class: 3, armour_class: 3}
