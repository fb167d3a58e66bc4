format: 1
fighters:
  Дварин: {race: dwarf, home: false, strength_class: 3, armour_class: 3}
  Сесиль: {race: human, strength_class: 4, armour_class: 2}
