format: 1
dice_codes: plain
fighters:
  Крушина: {rank: deputy}
  Беркутёнок: {rank: senior_apprentice}
