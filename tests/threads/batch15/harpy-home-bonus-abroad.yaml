format: 1
fighters:
  Кайра: {race: harpy, home: false, strength_class: 3, armour_class: 2}
  Мартин: {race: human, strength_class: 3, armour_class: 3}
