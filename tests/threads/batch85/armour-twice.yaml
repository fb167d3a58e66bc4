format: 1
rulings: {armour_reuse: never}
fighters:
  Жоффруа: {race: human, strength_class: 3, armour_class: 4}
  Кнут: {race: human, strength_class: 4, armour_class: 3}
