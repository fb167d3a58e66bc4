format: 1
dice_codes: plain
fighters:
  Медвяница: {rank: warrior}
  Сыч: {rank: senior_warrior, moons: 55}
