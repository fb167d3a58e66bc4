format: 1
fighters:
  Колченог: {strength: 2}
  Стрижик: {rank: apprentice, moons: 8}
