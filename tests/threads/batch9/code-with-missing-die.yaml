format: 1
dice_codes: plain
fighters:
  Урсула: {race: human, strength_class: 3, armour_class: 3}
  Гонтран: {race: human, strength_class: 4, armour_class: 3}
