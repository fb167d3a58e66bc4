format: 1
fighters:
  Бернар: {race: human, strength_class: 4, armour_class: 3}
  Элоиза: {race: human, strength_class: 3, armour_class: 3}
