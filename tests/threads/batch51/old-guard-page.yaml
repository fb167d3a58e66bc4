format: 1
fighters:
  Бернар: {race: human, strength_class: 3, armour_class: 4, age: 52}
  Клотильда: {race: human, strength_class: 4, armour_class: 2, age: 26}
