format: 1
dice_codes: plain
fighters:
  Рауль: {race: human, strength_class: 4, armour_class: 4}
  Хильда: {race: human, strength_class: 3, armour_class: 3}
