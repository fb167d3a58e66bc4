format: 1
fighters:
  Эсташ: {race: human, strength_class: 3, armour_class: 4, age: 41}
  Морвен: {race: human, strength_class: 4, armour_class: 3, age: 27}
