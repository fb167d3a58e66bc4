format: 1
fighters:
  Флориан:
    race: human
    strength_class: 3
    armour_class: 3
  Берта:
    race: human
    strength_class: 3
    armour_class: 2
