format: 1
rulings: {close_defence: within_two}
