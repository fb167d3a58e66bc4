format: 1
fighters:
  Лотар: {race: human, strength_class: 4, armour_class: 3}
  Мирабель: {race: human, strength_class: 3, armour_class: 4}
