"""What follows from a spec alone: the odds of a fight, simulated threads, and the spec's flaws."""
