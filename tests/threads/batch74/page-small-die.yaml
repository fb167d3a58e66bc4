format: 1
fighters:
  Гарет: {race: human, strength_class: 4, armour_class: 3}
  Джослин: {race: human, strength_class: 3, armour_class: 4}
