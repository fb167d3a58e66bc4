format: 1
dice_codes: plain
fighters:
  Гримальд: {race: human, strength_class: 4, armour_class: 3}
  Ансельм: {race: human, strength_class: 3, armour_class: 2}
