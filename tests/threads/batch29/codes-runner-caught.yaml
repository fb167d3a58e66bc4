format: 1
dice_codes: plain
fighters:
  Жиль: {race: human, strength_class: 3, armour_class: 2}
  Брунгильда: {race: human, strength_class: 4, armour_class: 4}
