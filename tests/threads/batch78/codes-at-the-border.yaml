format: 1
dice_codes: plain
fighters:
  Рогоз: {rank: warrior}
  Искорка: {rank: senior_apprentice}
