format: 1
fighters:
  Торгрим: {race: dwarf, home: false, strength_class: 3, armour_class: 4}
  Анри: {race: human, strength_class: 3, armour_class: 3}
