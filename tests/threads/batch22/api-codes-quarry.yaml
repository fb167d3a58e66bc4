format: 1
dice_codes: plain
fighters:
  Щебень: {rank: deputy}
  Ласточка: {rank: warrior, moons: 22}
