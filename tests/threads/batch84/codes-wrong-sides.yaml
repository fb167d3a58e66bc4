format: 1
system: knights
dice_codes: plain
fighters:
  Мишель: {race: human, strength_class: 3, armour_class: 3}
  Лотар: {race: human, strength_class: 4, armour_class: 4}
