format: 1
fighters:
  Вигго:
    race: dwarf
    home: true
    strength_class: 3
    armour_class: 3
  Клотильда:
    race: human
    strength_class: 4
    armour_class: 4
