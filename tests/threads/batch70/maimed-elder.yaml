format: 1
fighters:
  Одноглаз: {rank: senior_warrior, strength: 2}
  Быстролап: {rank: senior_apprentice}
