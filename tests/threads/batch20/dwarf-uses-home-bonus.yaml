format: 1
fighters:
  Дарри: {race: dwarf, home: false, strength_class: 3, armour_class: 3}
  Клотильда: {race: human, strength_class: 3, armour_class: 3}
