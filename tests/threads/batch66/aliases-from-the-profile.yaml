format: 1
system: clans
fighters:
  Ветрогон: {rank: warrior, award: true, aliases: [wind_runner]}
  Пижма: {rank: warrior, aliases: [tansy07]}
