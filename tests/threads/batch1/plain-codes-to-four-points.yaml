format: 1
dice_codes: plain
fighters:
  Пескарь: {rank: warrior}
  Лозинка: {rank: senior_apprentice}
