format: 1
dice_codes: plain
fighters:
  Ренар: {race: human, strength_class: 4, armour_class: 3}
  Ульф: {race: human, strength_class: 3, armour_class: 3}
