format: 1
fighters:
  Флоран: {race: human, strength_class: 4, armour_class: 2}
  Бодуэн: {race: human, strength_class: 3, armour_class: 3}
