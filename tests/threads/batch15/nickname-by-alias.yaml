format: 1
fighters:
  Златоцвет: {rank: leader, award: true, aliases: [goldy]}
  Туманница: {rank: deputy, aliases: [Тумка]}
