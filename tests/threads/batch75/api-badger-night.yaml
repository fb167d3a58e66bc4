format: 1
dice_codes: plain
fighters:
  Терновник: {rank: deputy}
