format: 1
fighters:
  Бурелом: {rank: warrior, moons: 40, award: true}
  Пёстрая: {rank: warrior}
