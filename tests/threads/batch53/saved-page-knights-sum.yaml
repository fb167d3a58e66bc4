format: 1
fighters:
  Роланда: {race: human, strength_class: 4, armour_class: 3}
  Гвидо: {race: human, strength_class: 3, armour_class: 2}
