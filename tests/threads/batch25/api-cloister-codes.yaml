format: 1
system: knights
dice_codes: plain
fighters:
  Одо: {race: human, strength_class: 3, armour_class: 2, aliases: [brother_odo]}
  Гизела: {race: human, strength_class: 3, armour_class: 2}
