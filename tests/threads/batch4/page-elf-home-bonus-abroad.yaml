format: 1
fighters:
  Таэлор: {race: elf, home: false, strength_class: 3, armour_class: 2}
  Бертольд: {race: human, strength_class: 3, armour_class: 3}
