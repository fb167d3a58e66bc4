format: 1
fighters:
  Таэлин: {race: elf, home: true, strength_class: 4, armour_class: 2}
  Бруно: {race: human, strength_class: 3, armour_class: 3}
