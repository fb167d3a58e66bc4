format: 1
fighters:
  Кривоух: {rank: senior_warrior, strength: 1}
  Янтарнозвёзд: {rank: leader, award: true}
