format: 1
dice_codes: plain
fighters:
  Балин: {race: dwarf, home: false, strength_class: 4, armour_class: 4}
  Ги: {race: human, strength_class: 3, armour_class: 3}
