format: 1
fighters:
  Нимуэль: {race: elf, home: false, strength_class: 4, armour_class: 3}
  Бруно: {race: human, strength_class: 3, armour_class: 3}
