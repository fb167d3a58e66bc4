format: 1
fighters:
  Теобальд: {race: human, strength_class: 4, armour_class: 4}
  Руперт: {race: human, strength_class: 3, armour_class: 3}
