format: 1
dice_codes: plain
fighters:
  Щеголёк: {rank: apprentice}
  Буревестница: {rank: warrior}
