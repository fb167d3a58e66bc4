format: 1
system: clans
fighters:
  Черника: {rank: warrior, award: true, aliases: [blueberry_07]}
  Кочка: {rank: warrior, aliases: [kochka.ru]}
