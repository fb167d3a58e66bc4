format: 1
fighters:
  Эсташ: {race: human, strength_class: 3, armour_class: 3}
  Гильом: {race: human, strength_class: 3, armour_class: 3}
