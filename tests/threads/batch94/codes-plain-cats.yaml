format: 1
dice_codes: plain
fighters:
  Рябчик: {rank: senior_apprentice}
  Тина: {rank: warrior}
