format: 1
dice_codes: plain
fighters:
  Фалько: {race: human, strength_class: 3, armour_class: 3}
  Иветта: {race: human, strength_class: 4, armour_class: 2}
