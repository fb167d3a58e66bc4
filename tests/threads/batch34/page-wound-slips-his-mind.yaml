format: 1
system: knights
fighters:
  Теобальд: {race: human, strength_class: 3, armour_class: 3, age: 27}
  Кирстен: {race: human, strength_class: 4, armour_class: 4, age: 27}
