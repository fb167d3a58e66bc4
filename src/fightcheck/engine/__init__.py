"""The one interpreter: it plays a round of any system, asking a `Dice` for the rolls."""

from fightcheck.engine.bout import Bout, Told
from fightcheck.engine.explaining import Done, ExplainedBout
from fightcheck.engine.rolls import Ask, Dice, Throws
from fightcheck.engine.state import Fighter, Setup, State

__all__ = [
    "Ask",
    "Bout",
    "Dice",
    "Done",
    "ExplainedBout",
    "Fighter",
    "Setup",
    "State",
    "Throws",
    "Told",
]
