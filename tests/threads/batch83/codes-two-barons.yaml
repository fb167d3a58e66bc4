format: 1
dice_codes: plain
fighters:
  Эврар: {race: human, strength_class: 4, armour_class: 4}
  Фульк: {race: human, strength_class: 3, armour_class: 4}
