format: 1
fighters:
  Беатриса: {race: human, strength_class: 3, armour_class: 4}
  Ноэль: {race: human, strength_class: 4, armour_class: 2}
