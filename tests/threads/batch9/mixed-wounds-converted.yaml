format: 1
rulings: {mixed_wounds: convert}
