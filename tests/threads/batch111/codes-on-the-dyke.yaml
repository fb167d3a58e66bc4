format: 1
dice_codes: plain
fighters:
  Изольда:
    race: human
    strength_class: 4
    armour_class: 3
  Конрад:
    race: human
    strength_class: 3
    armour_class: 4
