format: 1
dice_codes: plain
fighters:
  Матильда: {race: human, strength_class: 4, armour_class: 3}
  Одо: {race: human, strength_class: 3, armour_class: 2}
