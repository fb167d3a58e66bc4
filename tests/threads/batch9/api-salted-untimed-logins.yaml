format: 1
dice_codes: salted-untimed
fighters:
  Хью: {race: human, strength_class: 4, armour_class: 4, aliases: [sir_hugh]}
  Моргана: {race: human, strength_class: 3, armour_class: 3, aliases: [morgana92]}
