format: 1
fighters:
  Адальберт: {race: human, strength_class: 3, armour_class: 5}
  Сигрид: {race: human, strength_class: 4, armour_class: 3, aliases: [sigrid_north]}
