format: 1
dice_codes: plain
fighters:
  Папоротница: {rank: deputy, aliases: [fern_tail]}
  Клёст: {rank: apprentice, moons: 8, aliases: [Klest07]}
