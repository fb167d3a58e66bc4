format: 1
fighters:
  Кривоглаз: {rank: senior_warrior, strength: 2}
  Ласка: {rank: warrior, moons: 18}
