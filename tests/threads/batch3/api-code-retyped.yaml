format: 1
dice_codes: plain
fighters:
  Фульк: {race: human, strength_class: 4, armour_class: 3}
  Эрманно: {race: human, strength_class: 3, armour_class: 3}
