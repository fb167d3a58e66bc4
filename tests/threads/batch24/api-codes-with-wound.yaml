format: 1
dice_codes: plain
fighters:
  Вольфрам: {race: human, strength_class: 5, armour_class: 3, age: 31}
  Катарина: {race: human, strength_class: 3, armour_class: 4}
