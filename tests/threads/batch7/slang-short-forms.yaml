format: 1
fighters:
  Златоцветка: {rank: warrior, aliases: [Злата]}
  Терновник: {rank: senior_warrior, aliases: [Терн]}
