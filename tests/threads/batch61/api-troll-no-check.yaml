format: 1
dice_codes: plain
fighters:
  Мхыр: {race: troll, home: false, strength_class: 3, armour_class: 3}
  Алан: {race: human, strength_class: 3, armour_class: 4}
