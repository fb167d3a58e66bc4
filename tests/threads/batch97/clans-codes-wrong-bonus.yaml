format: 1
dice_codes: plain
fighters:
  Стриж: {rank: warrior}
  Калина: {rank: warrior, award: true}
