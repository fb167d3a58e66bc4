"""Tables of rolls and of sheets, in every shape."""
