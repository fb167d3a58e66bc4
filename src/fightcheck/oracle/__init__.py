"""What follows from a spec alone: the odds of a fight, simulated threads, and the spec's flaws."""

from fightcheck.oracle.chances import Odds, Side, odds, odds_of_fight

__all__ = ["Odds", "Side", "odds", "odds_of_fight"]
