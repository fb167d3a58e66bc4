format: 1
fighters:
  Вальтер: {race: human, strength_class: 3, armour_class: 3}
  Сибилла: {race: human, strength_class: 4, armour_class: 2}
