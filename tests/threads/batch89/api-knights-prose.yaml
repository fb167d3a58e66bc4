format: 1
dice_codes: plain
fighters:
  Беатрис: {race: human, strength_class: 4, armour_class: 3}
  Ренальд: {race: human, strength_class: 3, armour_class: 4}
