format: 1
fighters:
  Хальдор: {race: human, strength_class: 4, armour_class: 3}
  Вивьен: {race: human, strength_class: 3, armour_class: 4}
