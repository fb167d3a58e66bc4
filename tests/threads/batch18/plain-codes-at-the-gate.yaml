format: 1
dice_codes: plain
fighters:
  Хильда: {race: human, strength_class: 4, armour_class: 3}
  Роже: {race: human, strength_class: 3, armour_class: 3}
