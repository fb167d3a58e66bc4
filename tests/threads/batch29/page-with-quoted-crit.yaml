format: 1
fighters:
  Колченог: {strength: 2}
  Выдра: {rank: warrior, moons: 22}
