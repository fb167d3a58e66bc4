format: 1
fighters:
  Кассиан: {race: human, strength_class: 4, armour_class: 4}
  Мирабель: {race: human, strength_class: 3, armour_class: 3}
