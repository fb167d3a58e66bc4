format: 1
fighters:
  Бодуэн: {race: human, strength_class: 4, armour_class: 4}
  Ингрид: {race: human, strength_class: 3, armour_class: 2}
