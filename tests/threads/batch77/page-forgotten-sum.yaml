format: 1
fighters:
  Леонард: {race: human, strength_class: 3, armour_class: 3}
  Мортимер: {race: human, strength_class: 4, armour_class: 4}
