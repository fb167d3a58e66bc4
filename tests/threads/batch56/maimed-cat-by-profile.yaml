format: 1
fighters:
  Кривоус: {rank: senior_warrior, strength: 2}
  Росянка: {rank: warrior}
