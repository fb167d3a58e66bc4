format: 1
fighters:
  Трёхлапый: {strength: 2}
  Задира: {rank: senior_apprentice, moons: 11}
