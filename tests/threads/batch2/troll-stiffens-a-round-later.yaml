format: 1
dice_codes: plain
fighters:
  Мрог: {race: troll, home: false, strength_class: 3, armour_class: 2}
  Торвальд: {race: dwarf, home: false, strength_class: 4, armour_class: 4}
