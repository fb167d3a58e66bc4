format: 1
fighters:
  Шагга: {race: beastfolk, home: true, strength_class: 4, armour_class: 2}
  Винсент: {race: human, strength_class: 3, armour_class: 3}
