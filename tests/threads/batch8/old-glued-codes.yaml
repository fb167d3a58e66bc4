format: 1
fighters:
  Эсташ: {race: human, strength_class: 4, armour_class: 3}
  Манфред: {race: human, strength_class: 3, armour_class: 4}
