format: 1
fighters:
  Эврар: {race: human, strength_class: 3, armour_class: 3}
  Матильда: {race: human, strength_class: 4, armour_class: 2}
