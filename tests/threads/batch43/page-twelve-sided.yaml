format: 1
fighters:
  Гильом: {race: human, strength_class: 4, armour_class: 4}
  Ульрика: {race: human, strength_class: 3, armour_class: 2}
