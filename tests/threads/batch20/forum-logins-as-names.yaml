format: 1
fighters:
  Гильом: {race: human, strength_class: 4, armour_class: 3, aliases: [gil_77]}
  Астрид: {race: human, strength_class: 3, armour_class: 4, aliases: [северянка]}
