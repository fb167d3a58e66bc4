format: 1
fighters: {Брунн: {race: dwarf, home: false, strength_class: 3, armour_class: 4}, Эмерик: {race: human, strength_class: 3, armour_class: 3}}
