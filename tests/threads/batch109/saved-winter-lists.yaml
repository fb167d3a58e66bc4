format: 1
dice_codes: plain
fighters:
  Вильмар: {race: human, strength_class: 4, armour_class: 4}
  Агнесса: {race: human, strength_class: 3, armour_class: 3}
