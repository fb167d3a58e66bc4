format: 1
fighters:
  Ургал: {race: troll, home: false, strength_class: 3, armour_class: 2}
  Сесиль: {race: human, strength_class: 4, armour_class: 3}
