format: 1
fighters:
  Трёхлапый: {strength: 1}
  Вьюга: {rank: warrior, moons: 19}
