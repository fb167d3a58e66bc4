format: 1
fighters:
  Сибилла: {race: human, strength_class: 3, armour_class: 3}
  Отто: {race: human, strength_class: 3, armour_class: 4}
