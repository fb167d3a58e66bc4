format: 1
fighters:
  Видукинд: {race: human, strength_class: 4, armour_class: 3}
  Флоран: {race: human, strength_class: 3, armour_class: 4}
