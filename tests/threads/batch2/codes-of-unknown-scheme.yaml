format: 1
fighters:
  Эмерик: {race: human, strength_class: 4, armour_class: 3}
  Жоффруа: {race: human, strength_class: 3, armour_class: 3}
