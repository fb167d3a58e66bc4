format: 1
fighters:
  Бурелом: {rank: senior_warrior}
  Льдинка: {rank: warrior}
