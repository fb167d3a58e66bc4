format: 1
fighters:
  Матьяш: {race: human, strength_class: 3, armour_class: 3}
  Селестина: {race: human, strength_class: 4, armour_class: 3}
