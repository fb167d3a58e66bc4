format: 1
fighters:
  Гвендолин: {race: human, strength_class: 4, armour_class: 3}
  Пьетро: {race: human, strength_class: 3, armour_class: 3}
