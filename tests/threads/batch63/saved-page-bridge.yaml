format: 1
fighters:
  Ульрих: {race: human, strength_class: 4, armour_class: 3}
  Сигмар: {race: human, strength_class: 3, armour_class: 4}
