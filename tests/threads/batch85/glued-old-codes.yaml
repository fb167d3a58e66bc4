format: 1
dice_codes: plain
fighters:
  Беатриса: {race: human, strength_class: 4, armour_class: 3}
  Шарль: {race: human, strength_class: 3, armour_class: 3}
