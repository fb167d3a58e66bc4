format: 1
fighters: {Илларэ: {race: elf, home: true, strength_class: 3, armour_class: 4}, Бруно: {race: human, strength_class: 4, armour_class: 3, age: 33}}
