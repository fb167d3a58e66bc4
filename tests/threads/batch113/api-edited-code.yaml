format: 1
system: knights
dice_codes: plain
fighters:
  Северин:
    race: human
    strength_class: 4
    armour_class: 3
  Агнесса:
    race: human
    strength_class: 3
    armour_class: 4
