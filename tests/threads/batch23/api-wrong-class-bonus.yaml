format: 1
fighters:
  Фульк: {race: human, strength_class: 3, armour_class: 3}
  Аделина: {race: human, strength_class: 4, armour_class: 2}
