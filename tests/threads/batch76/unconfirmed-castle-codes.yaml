format: 1
fighters:
  Адемар: {race: human, strength_class: 3, armour_class: 4}
  Ливен: {race: human, strength_class: 3, armour_class: 3}
