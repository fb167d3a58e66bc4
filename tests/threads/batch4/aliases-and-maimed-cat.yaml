format: 1
fighters:
  Полухвост: {rank: senior_warrior, strength: 2, aliases: [halftail]}
  Звёздная Пыль: {rank: leader, aliases: [Stardust99]}
