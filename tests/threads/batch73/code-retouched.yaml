format: 1
dice_codes: plain
fighters:
  Ивэйн: {race: human, strength_class: 3, armour_class: 3}
  Маркварт: {race: human, strength_class: 4, armour_class: 4}
