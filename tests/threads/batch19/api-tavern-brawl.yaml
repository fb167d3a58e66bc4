format: 1
fighters:
  Берта: {race: human, strength_class: 3, armour_class: 2}
  Освальд: {race: human, strength_class: 3, armour_class: 2}
