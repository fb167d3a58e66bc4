format: 1
fighters: {Листопад: {moons: 12}, Искорка: {moons: 12}}
