format: 1
fighters:
  Леопольд: {race: human, strength_class: 3, armour_class: 5}
  Сванхильд: {race: human, strength_class: 4, armour_class: 3}
