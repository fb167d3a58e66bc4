format: 1
fighters:
  Лукреция: {race: human, strength_class: 4, armour_class: 2}
  Бернар: {race: human, strength_class: 3, armour_class: 4}
