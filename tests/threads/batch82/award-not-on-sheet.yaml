format: 1
fighters:
  Волнорез: {rank: warrior, moons: 40}
  Ласка: {rank: warrior, moons: 19}
