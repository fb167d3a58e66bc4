format: 1
dice_codes: plain
fighters: {Асгейр: {race: human, strength_class: 5, armour_class: 3}, Луи: {race: human, strength_class: 3, armour_class: 4}}
