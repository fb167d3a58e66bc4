format: 1
fighters:
  Гуннар: {race: human, strength_class: 4, armour_class: 3, age: 58}
  Эмиль: {race: human, strength_class: 2, armour_class: 3, age: 18}
