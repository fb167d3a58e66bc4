format: 1
fighters:
  Хротгар: {race: dwarf, home: true, strength_class: 3, armour_class: 3}
  Леонтий: {race: human, strength_class: 4, armour_class: 3}
