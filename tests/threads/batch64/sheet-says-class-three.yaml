format: 1
system: knights
fighters:
  Освальд: {race: human, strength_class: 3, armour_class: 4}
  Кристоф: {race: human, strength_class: 4, armour_class: 3}
