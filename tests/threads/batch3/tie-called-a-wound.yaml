format: 1
fighters:
  Мелисанда: {race: human, strength_class: 3, armour_class: 3}
  Одо: {race: human, strength_class: 3, armour_class: 3}
