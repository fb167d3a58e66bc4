format: 1
fighters:
  Мельхиор: {race: human, strength_class: 5, armour_class: 3, age: 58}
  Жиль: {race: human, strength_class: 2, armour_class: 3, age: 18}
