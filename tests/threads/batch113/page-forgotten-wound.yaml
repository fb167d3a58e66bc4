format: 1
fighters:
  Тристан:
    race: human
    strength_class: 4
    armour_class: 3
  Бальдр:
    race: human
    strength_class: 4
    armour_class: 4
