format: 1
system: clans
fighters: {Подснежник: {rank: warrior}, Сажа: {rank: warrior}}
