format: 1
dice_codes: plain
fighters:
  Листопад: {rank: warrior}
  Вербочка: {rank: apprentice}
