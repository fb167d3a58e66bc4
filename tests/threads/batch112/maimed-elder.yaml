format: 1
fighters:
  Корноух:
    strength: 2
  Дрёма:
    rank: apprentice
