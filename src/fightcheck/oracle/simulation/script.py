"""An invented fight as its players would tell it, before a style puts it into words."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fightcheck.engine import Ask, State, Throws, Told
from fightcheck.report.notation import CounterChange, CounterValues, RollNumbers
from fightcheck.rules.model import Result


@dataclass(frozen=True, slots=True)
class ScriptedRoll:
    """`terms` are the parts of its bonus, each with its label if the rules give one."""

    ask: Ask = field(compare=False)
    fighter: str
    sides: int
    throws: Throws
    terms: tuple[tuple[str | None, int], ...]
    total: int
    target: str | None = None
    forged: bool = False
    """Its dice code was edited by hand."""
    copied_as: int | None = None
    """What the score column has for it, if that is not its total."""

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.terms)

    @property
    def sum(self) -> RollNumbers:
        return RollNumbers(self.ask.kind, self.throws, self.bonus, self.total, self.target)


class ScriptedDeclaration(NamedTuple):
    fighter: str
    words: str


@dataclass(frozen=True, slots=True)
class ScriptedRound:
    """`changes` are what the rolls did, and `standings` what is left after the declarations.

    `number` is 0 for the opening, and repeats when a round is played again.
    """

    number: int
    rolls: tuple[ScriptedRoll, ...]
    changes: tuple[CounterChange, ...] | None = None
    declarations: tuple[ScriptedDeclaration, ...] = ()
    standings: tuple[CounterValues, ...] = ()
    refused: tuple[ScriptedDeclaration, ...] = ()
    """What nobody declared, as the rules would not allow it."""
    results: tuple[tuple[str, Result], ...] = ()
    """What is announced of each fighter."""


@dataclass(frozen=True, slots=True)
class Script:
    """`winners` is None for an unfinished fight. `told` has the spec's notices."""

    rounds: tuple[ScriptedRound, ...]
    winners: tuple[str, ...] | None
    end: State
    told: tuple[Told, ...] = field(compare=False)


class Spot(NamedTuple):
    """A part of a script: a `roll` or its `cell` in the score column, a round's `outcome`, its
    `standing`, a result that is `announced` or a `declaration`, or the fight's `result`.

    `round` and `item` are positions.
    """

    part: str
    round: int = 0
    item: int = 0
