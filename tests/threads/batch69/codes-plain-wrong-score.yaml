format: 1
system: clans
dice_codes: plain
fighters:
  Омут: {rank: warrior}
  Искорка: {rank: senior_apprentice}
