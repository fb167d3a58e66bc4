format: 1
dice_codes: plain
fighters:
  Разбойник: {race: human, strength_class: 3, armour_class: 2}
  Теодора: {race: human, strength_class: 4, armour_class: 3}
