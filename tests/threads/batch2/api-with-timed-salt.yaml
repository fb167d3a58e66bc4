format: 1
dice_codes: salted
fighters:
  Лишайник: {rank: deputy}
  Стрекоза: {rank: warrior}
