format: 1
dice_codes: plain
fighters:
  Рыжехвостка: {rank: warrior}
  Пончик: {strength: 1}
