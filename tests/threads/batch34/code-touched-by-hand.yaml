format: 1
dice_codes: plain
fighters:
  Гастон: {race: human, strength_class: 3, armour_class: 3}
  Ирма: {race: human, strength_class: 3, armour_class: 3}
