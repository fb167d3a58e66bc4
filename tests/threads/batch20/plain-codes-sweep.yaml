format: 1
dice_codes: plain
fighters:
  Ракита: {rank: warrior}
  Филин: {rank: deputy}
