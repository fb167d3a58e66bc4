format: 1
dice_codes: salted
fighters:
  Аделина: {race: human, strength_class: 4, armour_class: 3}
  Рольф: {race: human, strength_class: 3, armour_class: 4}
