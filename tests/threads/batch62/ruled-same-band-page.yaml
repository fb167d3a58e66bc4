format: 1
rulings: {close_defence: same_band}
