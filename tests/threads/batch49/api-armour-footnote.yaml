format: 1
fighters:
  Иоланта: {race: human, strength_class: 4, armour_class: 3}
  Альбрехт: {race: human, strength_class: 3, armour_class: 3}
