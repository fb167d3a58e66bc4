format: 1
fighters:
  Лионель: {race: human, strength_class: 4, armour_class: 4, aliases: [leo_89]}
  Катарина: {race: human, strength_class: 4, armour_class: 3, aliases: [katrin-k]}
