format: 1
fighters:
  Ургук: {race: troll, strength_class: 3, armour_class: 2, home: false}
  Эльмар: {race: human, strength_class: 3, armour_class: 3}
