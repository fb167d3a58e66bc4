format: 1
fighters:
  Пижма: {rank: senior_apprentice}
  Маркиз: {strength: 1}
