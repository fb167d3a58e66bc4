format: 1
dice_codes: plain
fighters:
  Вернер: {race: human, strength_class: 4, armour_class: 3}
  Паскаль: {race: human, strength_class: 3, armour_class: 2}
