format: 1
fighters:
  Иоланта: {race: human, strength_class: 5, armour_class: 3, age: 28}
  Дагоберт: {race: human, strength_class: 3, armour_class: 4, age: 52}
