format: 1
fighters: {Рык: {race: beastfolk, home: false, strength_class: 4, armour_class: 2}, Анри: {race: human, strength_class: 3, armour_class: 3}}
