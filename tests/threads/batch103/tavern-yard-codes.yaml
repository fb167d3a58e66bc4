format: 1
dice_codes: plain
fighters:
  Изольда: {race: human, strength_class: 4, armour_class: 2}
  Мартин: {race: human, strength_class: 3, armour_class: 3}
