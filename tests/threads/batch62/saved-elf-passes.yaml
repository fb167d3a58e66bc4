format: 1
dice_codes: plain
fighters:
  Нимуэ: {race: elf, home: false, strength_class: 4, armour_class: 2}
  Гастон: {race: human, strength_class: 3, armour_class: 3}
