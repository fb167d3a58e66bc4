format: 1
dice_codes: plain
fighters:
  Буревал:
    rank: senior_warrior
  Кислица:
    rank: warrior
