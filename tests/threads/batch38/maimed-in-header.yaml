format: 1
fighters:
  Одноглаз: {rank: senior_warrior, strength: 2}
