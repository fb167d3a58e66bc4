format: 1
rulings: {armour_reuse: never}
