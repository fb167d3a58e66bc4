format: 1
rulings: {stone_round: this}
fighters:
  Мургаш: {race: troll, strength_class: 4, armour_class: 3, home: false}
  Ивейн: {race: human, strength_class: 4, armour_class: 4}
