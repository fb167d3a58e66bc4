format: 1
fighters:
  Камнеклык: {rank: senior_warrior, moons: 64, award: true}
  Безухий: {strength: 2}
