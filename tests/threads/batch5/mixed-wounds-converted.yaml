format: 1
rulings: {mixed_wounds: convert}
fighters:
  Балдуин: {race: human, strength_class: 4, armour_class: 3}
  Пьер: {race: human, strength_class: 3, armour_class: 4}
