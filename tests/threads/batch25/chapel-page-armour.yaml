format: 1
fighters:
  Аделард: {race: human, strength_class: 3, armour_class: 4, age: 41}
  Морвенна: {race: human, strength_class: 4, armour_class: 3, age: 28}
