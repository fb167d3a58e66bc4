format: 1
fighters:
  Беренгар: {race: human, strength_class: 5, armour_class: 3, age: 31}
  Сибилла: {race: human, strength_class: 4, armour_class: 3, age: 24}
