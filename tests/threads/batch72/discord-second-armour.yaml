format: 1
rulings: {armour_reuse: never}
fighters:
  Леофрик: {race: human, strength_class: 4, armour_class: 5}
  Дункан: {race: human, strength_class: 5, armour_class: 3}
