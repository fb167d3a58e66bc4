format: 1
fighters:
  Дарин: {race: dwarf, strength_class: 3, armour_class: 4, home: true}
  Селеста: {race: human, strength_class: 4, armour_class: 3}
