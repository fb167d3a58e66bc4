format: 1
system: knights
fighters:
  Изольда: {race: human, strength_class: 4, armour_class: 3}
  Мортимер: {race: human, strength_class: 3, armour_class: 3}
