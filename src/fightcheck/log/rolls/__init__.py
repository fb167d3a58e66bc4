"""Which numbers are rolls, and how they are put together."""
