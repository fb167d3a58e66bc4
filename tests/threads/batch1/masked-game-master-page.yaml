format: 1
fighters:
  Годфруа: {race: human, strength_class: 4, armour_class: 4, age: 29}
  Одо: {race: human, strength_class: 3, armour_class: 2}
