format: 1
dice_codes: plain
fighters:
  Амори: {race: human, strength_class: 4, armour_class: 4}
  Годфрид: {race: human, strength_class: 4, armour_class: 3}
