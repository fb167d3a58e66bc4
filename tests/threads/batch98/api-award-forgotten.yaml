format: 1
fighters:
  Зарница: {rank: deputy, award: true}
  Волчеягод: {rank: warrior}
