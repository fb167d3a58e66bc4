format: 1
fighters:
  Одноглаз: {rank: senior_warrior, strength: 2}
  Чиж: {rank: warrior}
