format: 1
fighters:
  Смерч: {rank: warrior, moons: 27}
  Незабудка: {rank: warrior, moons: 19}
