format: 1
fighters:
  Роланд: {race: human, strength_class: 4, armour_class: 3, age: 33}
  Беренгар: {race: human, strength_class: 3, armour_class: 4, age: 51}
