format: 1
dice_codes: plain
fighters:
  Тисовник: {rank: deputy}
  Незабудка: {rank: warrior}
