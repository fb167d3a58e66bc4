format: 1
fighters:
  Рейнхард: {race: human, strength_class: 4, armour_class: 3}
  Лукан: {race: human, strength_class: 3, armour_class: 2}
