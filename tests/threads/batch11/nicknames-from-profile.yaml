format: 1
fighters: {Кривохвост: {strength: 2, aliases: [kriv_07, Крив]}, Пёстрая Ветвь: {rank: warrior, aliases: [Пёстрая]}}
