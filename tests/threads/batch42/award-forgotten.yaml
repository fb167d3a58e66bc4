format: 1
fighters:
  Буковица: {rank: warrior, award: true}
  Хмурый: {rank: warrior}
