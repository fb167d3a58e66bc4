format: 1
dice_codes: plain
fighters:
  Мортимер: {race: human, strength_class: 4, armour_class: 3}
  Юдит: {race: human, strength_class: 3, armour_class: 3}
