format: 1
fighters:
  Кривохвост: {rank: warrior, strength: 2}
  Осока: {rank: warrior}
