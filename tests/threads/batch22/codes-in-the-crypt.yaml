format: 1
dice_codes: plain
fighters:
  Ургаш: {race: troll, home: true, strength_class: 3, armour_class: 1}
  Сибилла: {race: human, strength_class: 4, armour_class: 4}
