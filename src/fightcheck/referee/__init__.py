"""Replays a recorded fight by its system's rules, and compares every claim with the result.

- dealer, agenda, hand: which rolls, declarations and claims belong to the round at hand
- sums, bonus, reckoning: one written roll against the one that the rules ask for
- play, claims: one round in one version of the fight
- versions, hearing, audit: all the rounds, in every version that the thread leaves possible
- blanks, sheets, readings: the sheets and rulings that fit the thread best
- guesses, undeclared, footing: what is not certain, and the errors that rest on it
- hints: words that may be claims, against the fight as it went
- chain, outlook: the rules that made an outcome, and the rolls that are still owed
- findings, summary, writer: the faults as findings, and the fight as a report shows it
"""

from fightcheck.referee.findings import loose_findings
from fightcheck.referee.summary import judge
from fightcheck.referee.writer import Writer

__all__ = ["Writer", "judge", "loose_findings"]
