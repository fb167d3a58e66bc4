format: 1
fighters:
  Бланка: {race: human, strength_class: 4, armour_class: 4}
  Торвальд: {race: human, strength_class: 4, armour_class: 2}
