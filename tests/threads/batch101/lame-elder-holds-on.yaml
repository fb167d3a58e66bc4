format: 1
fighters:
  Кривохвост: {rank: senior_warrior, strength: 1}
  Задира: {rank: senior_apprentice}
