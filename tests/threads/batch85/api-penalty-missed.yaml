format: 1
fighters:
  Аделард: {race: human, strength_class: 4, armour_class: 4}
  Мило: {race: human, strength_class: 3, armour_class: 3}
