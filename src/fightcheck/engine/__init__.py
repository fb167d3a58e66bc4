"""The one interpreter: it plays a round of any system, asking a `DiceSource` for the rolls."""

from fightcheck.engine.bout import Bout, Told
from fightcheck.engine.explaining import Done, ExplainedBout
from fightcheck.engine.rolls import Ask, DiceSource, Throws
from fightcheck.engine.state import Combatant, Setup, State

__all__ = [
    "Ask",
    "Bout",
    "Combatant",
    "DiceSource",
    "Done",
    "ExplainedBout",
    "Setup",
    "State",
    "Throws",
    "Told",
]
