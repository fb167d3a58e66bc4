format: 1
fighters:
  Ураган: {rank: warrior, moons: 30}
  Паутинка: {rank: warrior, moons: 22}
