format: 1
dice_codes: plain
fighters:
  Жизель: {race: human, strength_class: 4, armour_class: 3}
  Теобальд: {race: human, strength_class: 3, armour_class: 4}
