format: 1
fighters:
  Гуннар: {race: human, strength_class: 4, armour_class: 3}
  Ноэль: {race: human, strength_class: 3, armour_class: 3}
