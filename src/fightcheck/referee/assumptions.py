"""What has to be chosen before a thread can be replayed."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from fightcheck.log.record import WrittenRoll
from fightcheck.referee.bonus import Bases
from fightcheck.rules.model import Sheet
from fightcheck.span import Span

_NONE: Mapping[Any, Any] = MappingProxyType({})


class Assumptions(NamedTuple):
    rulings: Mapping[str, str]
    sheets: Mapping[str, Sheet] = _NONE
    bases: Bases = _NONE
    moves: Mapping[int, int] = _NONE
    """Declarations, by their index, put into another round than their place gives."""
    repeats: Mapping[Span, WrittenRoll] = _NONE
    """Rolls in whose place the players counted a repeat."""
    misdealt: frozenset[int] = frozenset()
    """Unmarked rounds in which the dealer guesses wrong whether void rolls were thrown."""
    defiant: bool = False
    """The players went on as if their refused actions had worked."""
    on_trial: bool = False
    """The replay is only compared with another, so its steps are not kept for a report."""
    dice_only: bool = False
    """Only its result is wanted, so the players' own totals and claims are not followed."""
