format: 1
fighters:
  Ульрика: {race: human, strength_class: 4, armour_class: 3}
  Бернар: {race: human, strength_class: 3, armour_class: 3}
