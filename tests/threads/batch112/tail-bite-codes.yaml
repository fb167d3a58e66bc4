format: 1
system: clans
dice_codes: plain
