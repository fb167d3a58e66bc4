format: 1
fighters:
  Робин: {race: human, strength_class: 3, armour_class: 2}
  Гизборн: {race: human, strength_class: 4, armour_class: 4}
