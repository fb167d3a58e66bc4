format: 1
dice_codes: plain
fighters:
  Эберхард: {race: human, strength_class: 4, armour_class: 3}
  Жиль: {race: human, strength_class: 3, armour_class: 3}
