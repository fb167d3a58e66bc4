"""What both ways of reckoning come to."""

from collections.abc import Mapping
from typing import NamedTuple

from fightcheck.engine import State


class Tally(NamedTuple):
    """`wins` is by side, with None for a draw. `trials` is 0 if the chances are exact."""

    wins: Mapping[int | None, float]
    stalemate: float
    rounds: float
    trials: int = 0


def counts_as_round(before: State, replayed: bool) -> bool:
    """The opening is no round, and one that is replayed counts once."""
    return before.round > 0 and not replayed
