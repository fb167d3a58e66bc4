format: 1
dice_codes: plain
fighters:
  Наледь: {rank: warrior}
  Суховей: {rank: senior_warrior}
