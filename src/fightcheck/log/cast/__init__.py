"""Where each fight starts, who fights in it, on which side and with what sheet."""
