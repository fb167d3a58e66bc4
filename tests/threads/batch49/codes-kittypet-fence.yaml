format: 1
dice_codes: plain
fighters:
  Пижма: {rank: warrior}
  Марсик: {strength: 1}
