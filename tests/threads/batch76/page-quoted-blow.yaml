format: 1
fighters:
  Бертольд: {race: human, strength_class: 3, armour_class: 4, age: 44}
  Агнесса: {race: human, strength_class: 4, armour_class: 2, age: 26}
