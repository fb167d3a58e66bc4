format: 1
system: clans
dice_codes: salted
