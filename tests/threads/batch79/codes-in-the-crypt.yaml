format: 1
dice_codes: plain
fighters:
  Ингвар: {race: human, strength_class: 4, armour_class: 3}
  Люсьен: {race: human, strength_class: 3, armour_class: 4}
