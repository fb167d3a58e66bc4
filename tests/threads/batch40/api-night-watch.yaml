format: 1
fighters:
  Эдрик: {race: human, strength_class: 3, armour_class: 3}
  Мадлен: {race: human, strength_class: 4, armour_class: 2}
