format: 1
fighters:
  Кривохвост: {strength: 2}
  Яснотка: {rank: warrior, moons: 40, award: true}
