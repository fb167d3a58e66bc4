format: 1
fighters:
  Кривохвост: {rank: senior_warrior, strength: 2}
  Быстринка: {rank: warrior}
