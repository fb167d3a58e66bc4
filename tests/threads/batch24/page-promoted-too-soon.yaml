format: 1
fighters:
  Стрижик: {rank: senior_apprentice, moons: 11}
  Хвоинка: {rank: senior_apprentice, moons: 10}
