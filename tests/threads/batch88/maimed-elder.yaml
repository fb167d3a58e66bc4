format: 1
fighters:
  Криволап: {strength: 2}
  Стриж: {rank: warrior}
