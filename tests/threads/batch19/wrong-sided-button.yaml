format: 1
system: knights
fighters:
  Тьерри: {race: human, strength_class: 3, armour_class: 3}
  Гертруда: {race: human, strength_class: 4, armour_class: 4}
