"""From the grammar's phrases of rolls to the rolls of the record."""
