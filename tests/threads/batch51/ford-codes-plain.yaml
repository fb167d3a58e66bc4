format: 1
dice_codes: plain
fighters:
  Изольда: {race: human, strength_class: 3, armour_class: 3}
  Манфред: {race: human, strength_class: 3, armour_class: 2}
