format: 1
dice_codes: plain
fighters:
  Родерик: {race: human, strength_class: 4, armour_class: 4}
  Финн: {race: human, strength_class: 3, armour_class: 2}
