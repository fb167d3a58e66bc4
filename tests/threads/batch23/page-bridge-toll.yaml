format: 1
fighters:
  Бодуэн: {race: human, strength_class: 4, armour_class: 3, age: 27}
  Эрменгарда: {race: human, strength_class: 3, armour_class: 4, age: 24}
