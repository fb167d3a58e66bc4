format: 1
fighters:
  Горностай: {rank: warrior, moons: 27}
  Лужица: {rank: warrior, moons: 19}
