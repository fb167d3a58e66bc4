format: 1
fighters:
  Рейнар: {race: human, strength_class: 4, armour_class: 3}
  Бодуэн: {race: human, strength_class: 3, armour_class: 3}
