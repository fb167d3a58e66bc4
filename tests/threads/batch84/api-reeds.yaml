format: 1
dice_codes: plain
fighters:
  Тростник: {rank: warrior}
  Белка: {rank: warrior}
