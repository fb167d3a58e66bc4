format: 1
fighters:
  Освальд: {race: human, strength_class: 4, armour_class: 4}
  Тибо: {race: human, strength_class: 3, armour_class: 3}
