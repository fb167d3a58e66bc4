"""What players say came of the rolls, and what they declare."""
