format: 1
dice_codes: plain
fighters:
  Гримбольд: {race: human, strength_class: 4, armour_class: 4, aliases: [old_boar]}
  Изольда: {race: human, strength_class: 3, armour_class: 3, aliases: [lisa_k]}
