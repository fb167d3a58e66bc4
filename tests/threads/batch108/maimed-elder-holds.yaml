format: 1
fighters:
  Одноглаз: {strength: 2}
  Юркий: {rank: warrior, moons: 19}
