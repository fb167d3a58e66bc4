"""What stays the same for a whole fight, and what passes from round to round."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fightcheck.rules.model import Attribute, Sheet, System


class Combatant(NamedTuple):
    """`ever` names the rolls that he makes anywhere in the thread."""

    name: str
    side: int
    sheet: Sheet
    ever: frozenset[str] = frozenset()


class State(NamedTuple):
    """Between two rounds. It is hashable, so that possible courses of a fight can merge.

    `round` is the one to be played next, 0 for the opening. `counters` has a row for each fighter,
    in the order of the spec's counters. `winner` is a side.
    """

    round: int
    counters: tuple[tuple[int, ...], ...]
    present: tuple[bool, ...]
    out: tuple[bool, ...]
    finished: bool = False
    winner: int | None = None


class Setup:
    """A system and a line-up, with the spec's defaults filled in.

    `starters` are the fighters in the order in which they took turns, where they were free to.
    """

    def __init__(
        self,
        system: System,
        fighters: Iterable[Combatant],
        terms: Sheet | None = None,
        rulings: Mapping[str, str] | None = None,
        starters: Sequence[str] = (),
    ) -> None:
        self.system = system
        self.starters = starters if system.turns == "any" else ()
        self.fighters = tuple(
            each._replace(sheet=_with_defaults(system.attributes, each.sheet)) for each in fighters
        )
        self.sides = {each.name: each.side for each in self.fighters}
        self.terms = _with_defaults(system.terms, terms or {})
        self.rulings = {k: (rulings or {}).get(k, v.default) for k, v in system.rulings.items()}
        self.consulted: set[str] = set()
        self.blanks: set[tuple[str, str]] = set()
        self.counter_ids = tuple(system.counters)
        counters = system.counters.values()
        self.of_a_round = [counter for counter in counters if counter.lasts_round]
        """The counters that start afresh in each round."""
        self.unseen = {c.id for c in counters if c.hidden and c.id not in system.results}
        """The counters whose changes players neither see nor speak of."""
        self.shown = [(at, c.id) for at, c in enumerate(counters) if not c.hidden]
        """The counters that players see, each after its place in a fighter's row."""

    def lacking(self) -> list[tuple[str, str]]:
        """Each fighter and attribute that play has so far needed and not found."""
        return sorted([blank for blank in self.blanks if blank[1] in self.system.needs])

    def visible(self, row: Sequence[int]) -> dict[str, int]:
        """The counters that players see, from a fighter's row of a `State`."""
        return {name: row[at] for at, name in self.shown}


def _with_defaults(attributes: Mapping[str, Attribute], sheet: Sheet) -> Sheet:
    defaults = {k: v.default for k, v in attributes.items() if v.default is not None}
    return {**defaults, **sheet}
