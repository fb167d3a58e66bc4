format: 1
fighters:
  Ульрих фон Таль: {race: human, strength_class: 4, armour_class: 4}
  Маттео: {race: human, strength_class: 3, armour_class: 2}
