format: 1
fighters:
  Тома: {race: human, strength_class: 3, armour_class: 3}
