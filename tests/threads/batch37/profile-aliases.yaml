format: 1
fighters:
  Серебрянка: {rank: warrior, award: true, aliases: [silver_mur]}
  Овраг: {rank: senior_warrior, moons: 58, aliases: [ovrag2009]}
