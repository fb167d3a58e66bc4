format: 1
dice_codes: plain
fighters:
  Фредерика: {race: human, strength_class: 4, armour_class: 4}
  Зигмунд: {race: human, strength_class: 3, armour_class: 3}
