format: 1
fighters:
  Волчеягод: {rank: warrior, moons: 40, award: true}
  Ласточка: {rank: deputy}
