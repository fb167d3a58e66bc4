format: 1
fighters:
  Арно: {race: human, strength_class: 3, armour_class: 4}
  Сигурд: {race: human, strength_class: 4, armour_class: 3}
