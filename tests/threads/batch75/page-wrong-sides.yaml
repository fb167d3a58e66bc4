format: 1
fighters:
  Изольда: {race: human, strength_class: 4, armour_class: 3}
  Гримм: {race: human, strength_class: 3, armour_class: 3}
