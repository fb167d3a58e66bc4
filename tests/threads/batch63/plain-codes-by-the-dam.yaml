format: 1
dice_codes: plain
fighters:
  Плотвичка: {rank: warrior}
  Ольшаник: {rank: senior_warrior}
