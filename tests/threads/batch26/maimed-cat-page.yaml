format: 1
system: clans
fighters:
  Трёхлапый: {rank: warrior, strength: 1}
  Заряница: {rank: deputy}
