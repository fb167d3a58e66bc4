format: 1
system: knights
dice_codes: plain
