format: 1
dice_codes: plain
fighters:
  Тристан: {race: human, strength_class: 4, armour_class: 4, aliases: [lord_tristan]}
  Марена: {race: human, strength_class: 3, armour_class: 3, aliases: [Mara88]}
