format: 1
rulings: {armour_reuse: never}
dice_codes: plain
