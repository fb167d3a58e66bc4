format: 1
dice_codes: plain
fighters:
  Манфред: {race: human, strength_class: 3, armour_class: 4}
  Сибилла: {race: human, strength_class: 3, armour_class: 2}
