format: 1
dice_codes: plain
fighters:
  Рысёнок: {rank: senior_apprentice}
  Таволга: {rank: warrior}
