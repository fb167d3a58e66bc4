format: 1
fighters:
  Пушинка: {rank: apprentice, moons: 7}
  Тёрн: {rank: warrior, moons: 26}
