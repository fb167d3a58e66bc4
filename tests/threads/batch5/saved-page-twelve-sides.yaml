format: 1
fighters:
  Ульф: {race: human, strength_class: 3, armour_class: 3}
  Лионель: {race: human, strength_class: 3, armour_class: 3}
