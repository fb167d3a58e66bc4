format: 1
fighters:
  Медвежатник: {rank: senior_warrior, moons: 64, award: true}
  Кривохвостка: {strength: 1}
