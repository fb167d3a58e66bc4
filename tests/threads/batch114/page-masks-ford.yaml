format: 1
dice_codes: plain
fighters:
  Чёрный Рыцарь:
    race: human
    strength_class: 5
    armour_class: 4
  Алиенора:
    race: human
    strength_class: 3
    armour_class: 4
