format: 1
fighters:
  Ингрид: {race: human, strength_class: 4, armour_class: 3, age: 26}
  Теобальд: {race: human, strength_class: 3, armour_class: 4, age: 44}
