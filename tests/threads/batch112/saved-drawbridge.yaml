format: 1
fighters:
  Гвидо:
    race: human
    strength_class: 3
    armour_class: 3
  Астрид:
    race: human
    strength_class: 4
    armour_class: 4
