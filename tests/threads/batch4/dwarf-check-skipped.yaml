format: 1
fighters:
  Бофур: {race: dwarf, home: false, strength_class: 4, armour_class: 3}
  Анри: {race: human, strength_class: 3, armour_class: 3}
