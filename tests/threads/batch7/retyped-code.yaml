format: 1
dice_codes: plain
fighters:
  Ланс: {race: human, strength_class: 4, armour_class: 4}
  Вернер: {race: human, strength_class: 3, armour_class: 3}
