format: 1
fighters:
  Гийом: {race: human, strength_class: 4, armour_class: 3}
  Эсташ: {race: human, strength_class: 3, armour_class: 4}
