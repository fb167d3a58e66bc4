format: 1
fighters:
  Серебролапа: {rank: senior_apprentice, aliases: [Серебрушка]}
  Медвежонок: {rank: apprentice, aliases: [Миша]}
