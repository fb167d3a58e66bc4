format: 1
system: knights
dice_codes: plain
fighters:
  Вивьен: {race: human, strength_class: 3, armour_class: 2}
  Родерик: {race: human, strength_class: 4, armour_class: 4}
