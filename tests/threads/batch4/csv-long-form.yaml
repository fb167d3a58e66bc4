format: 1
fighters:
  Осберт: {race: human, strength_class: 4, armour_class: 3}
  Матильда: {race: human, strength_class: 3, armour_class: 3}
