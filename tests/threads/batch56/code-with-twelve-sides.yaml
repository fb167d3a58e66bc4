format: 1
system: knights
dice_codes: plain
fighters:
  Тьерри: {race: human, strength_class: 3, armour_class: 3}
  Маго: {race: human, strength_class: 4, armour_class: 3}
