format: 1
fighters:
  Кремень: {rank: senior_warrior, moons: 58, award: true}
  Осока: {rank: warrior, moons: 20}
