format: 1
dice_codes: plain
fighters:
  Рагнар: {race: human, strength_class: 4, armour_class: 3}
  Ательстан: {race: human, strength_class: 3, armour_class: 4}
