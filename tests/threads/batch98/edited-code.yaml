format: 1
dice_codes: plain
fighters:
  Мальвина: {race: human, strength_class: 3, armour_class: 3}
  Оттокар: {race: human, strength_class: 4, armour_class: 4}
