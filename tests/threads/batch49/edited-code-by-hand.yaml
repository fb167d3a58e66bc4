format: 1
dice_codes: plain
fighters:
  Аликс: {race: human, strength_class: 3, armour_class: 3}
  Ренье: {race: human, strength_class: 4, armour_class: 3}
