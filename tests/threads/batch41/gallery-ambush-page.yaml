format: 1
fighters:
  Герцог Альбрехт: {race: human, strength_class: 3, armour_class: 5}
  Ренар: {race: human, strength_class: 4, armour_class: 2}
