format: 1
fighters:
  Эрмина: {race: human, strength_class: 4, armour_class: 3}
  Гильом: {race: human, strength_class: 3, armour_class: 3}
