format: 1
fighters:
  Одетта: {race: human, strength_class: 2, armour_class: 2}
  Харальд: {race: human, strength_class: 4, armour_class: 3}
