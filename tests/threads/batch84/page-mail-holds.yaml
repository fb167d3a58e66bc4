format: 1
fighters:
  Торвальд: {race: human, strength_class: 4, armour_class: 3}
  Гислен: {race: human, strength_class: 3, armour_class: 3}
