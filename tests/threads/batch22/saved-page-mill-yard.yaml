format: 1
fighters:
  Готье: {race: human, strength_class: 4, armour_class: 3}
  Изольда: {race: human, strength_class: 3, armour_class: 4}
