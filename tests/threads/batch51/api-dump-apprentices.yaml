format: 1
fighters:
  Лопушок: {rank: apprentice, moons: 7}
  Синичка: {rank: senior_apprentice, moons: 11}
