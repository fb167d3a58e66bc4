format: 1
dice_codes: plain
