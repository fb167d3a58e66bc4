format: 1
fighters:
  Амори:
    race: human
    strength_class: 4
    armour_class: 3
  Ульрих:
    race: human
    strength_class: 3
    armour_class: 3
