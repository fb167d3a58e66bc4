format: 1
fighters:
  Леопольд: {race: human, strength_class: 3, armour_class: 5}
  Рагнар: {race: human, strength_class: 5, armour_class: 2}
