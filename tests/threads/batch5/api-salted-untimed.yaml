format: 1
dice_codes: salted-untimed
fighters:
  Торгрим: {race: dwarf, home: true, strength_class: 3, armour_class: 4}
  Леон: {race: human, strength_class: 4, armour_class: 3, aliases: [leon_de_brie]}
