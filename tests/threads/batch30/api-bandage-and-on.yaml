format: 1
fighters:
  Аделаида: {race: human, strength_class: 4, armour_class: 3}
  Вит: {race: human, strength_class: 3, armour_class: 3}
