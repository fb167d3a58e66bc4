format: 1
dice_codes: plain
system: clans
