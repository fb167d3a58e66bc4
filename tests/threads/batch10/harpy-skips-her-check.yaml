format: 1
fighters: {Аэлла: {race: harpy, home: false, strength_class: 4, armour_class: 2}, Симон: {race: human, strength_class: 3, armour_class: 3}}
