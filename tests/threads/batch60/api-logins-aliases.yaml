format: 1
dice_codes: plain
fighters:
  Мышехвостик: {rank: apprentice, moons: 7, aliases: [mousie]}
  Гроза: {rank: warrior, aliases: [storm_k]}
