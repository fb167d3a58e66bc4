format: 1
fighters:
  Корвин: {race: human, strength_class: 3, armour_class: 2}
  Исмена: {race: human, strength_class: 5, armour_class: 3, age: 30}
