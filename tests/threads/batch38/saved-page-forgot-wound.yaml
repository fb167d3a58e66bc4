format: 1
fighters:
  Гарольд: {race: human, strength_class: 3, armour_class: 4}
  Изабо: {race: human, strength_class: 4, armour_class: 3}
