format: 1
dice_codes: plain
fighters:
  Бланка: {race: human, strength_class: 4, armour_class: 2}
  Ферран: {race: human, strength_class: 3, armour_class: 3}
