format: 1
rulings: {close_defence: within_two}
fighters: {Дитрих: {race: human, strength_class: 4, armour_class: 3, aliases: [dietrich88]}, Мориц: {race: human, strength_class: 3, armour_class: 4, aliases: [Mo]}}
