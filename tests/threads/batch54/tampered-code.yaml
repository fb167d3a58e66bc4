format: 1
dice_codes: plain
fighters:
  Эльза: {race: human, strength_class: 3, armour_class: 3}
  Лотар: {race: human, strength_class: 4, armour_class: 3}
