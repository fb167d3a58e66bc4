format: 1
fighters:
  Бофрин: {race: dwarf, home: false, strength_class: 3, armour_class: 4}
  Ансельм: {race: human, strength_class: 3, armour_class: 3}
