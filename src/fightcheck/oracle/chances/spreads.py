"""Every way in which one roll can come out, with its chance."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement, cycle, product
from math import factorial, prod

from fightcheck.engine import Ask, Throws
from fightcheck.oracle import outline
from fightcheck.oracle.chances.budget import Budget
from fightcheck.oracle.line_up import Matchup
from fightcheck.rules.names import BUILT_IN
from fightcheck.rules.scope import Rolled

NEGLIGIBLE = 1e-6
"""A run of re-rolls is followed no further once the chance of getting so far is below this."""
_COST_OF_A_THROW = 8

Outcomes = tuple[tuple[Rolled, float], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Spread:
    """A roll that is made but not yet looked at. Equal spreads are one object."""

    outcomes: Outcomes


class Spreads:
    """Outcomes that the spec cannot tell apart are one: 3d6 has 16 unless a rule reads the dice."""

    def __init__(self, line_up: Matchup, budget: Budget) -> None:
        self._line_up, self._budget = line_up, budget
        system = line_up.system
        self._parts_read: dict[str, set[str]] = defaultdict(set)
        for expression in outline.of_play(system):
            parts = outline.fields(outline.pieces(outline.syntax(expression)))
            for kind in expression.reads & system.rolls.keys():
                self._parts_read[kind] |= parts
        for each in system.rolls.values():
            if each.bonus_reads_dice:
                self._parts_read[each.id] |= outline.reads(outline.of_bonus(each)) | {"face"}
        trees = [outline.syntax(each) for each in outline.of_play(system)]
        self._picks_dice = any(p[:2] == ("call", "nth") for t in trees for p in outline.pieces(t))
        changing = {*system.counters, *system.rolls, *BUILT_IN}
        changing |= {f"rolled({kind})" for kind in system.rolls}
        self._steady = {
            kind.id: changing.isdisjoint(outline.reads(outline.of_throws(kind)))
            for kind in system.rolls.values()
        }
        self._plain: dict[object, Spread] = {}
        self._with_bonus: dict[tuple[Spread, tuple[int, ...]], Spread] = {}
        self._interned: dict[Outcomes, Spread] = {}

    def of(self, ask: Ask) -> Spread:
        key = (ask.actor.name, ask.kind.id, ask.dice, ask.sides)
        if key not in self._plain or not self._steady[ask.kind.id]:
            unbounded = ask._replace(kind=ask.kind._replace(at_least=None, at_most=None))
            self._plain[key] = self._spread(self._outcomes(unbounded))
        plain = self._plain[key]
        bonuses = self._bonuses(ask, plain)
        if (plain, bonuses) not in self._with_bonus:
            self._with_bonus[plain, bonuses] = self._spread(
                (rolled._replace(total=ask.bounded(rolled.total + bonus)), chance)
                for (rolled, chance), bonus in zip(plain.outcomes, cycle(bonuses))
            )
        return self._with_bonus[plain, bonuses]

    def _bonuses(self, ask: Ask, plain: Spread) -> tuple[int, ...]:
        """One for each outcome, or one for them all."""
        if not ask.kind.bonus_reads_dice:
            return (self._line_up.bonus(ask),)
        self._budget.spend(_COST_OF_A_THROW * len(plain.outcomes))
        return tuple(self._line_up.bonus(ask._replace(fallen=each)) for each, _ in plain.outcomes)

    def _spread(self, outcomes: Iterable[tuple[Rolled, float]]) -> Spread:
        merged: dict[Rolled, float] = defaultdict(float)
        for rolled, chance in outcomes:
            self._budget.spend(_COST_OF_A_THROW)
            merged[rolled] += chance
        spread = Spread(tuple(merged.items()))
        return self._interned.setdefault(spread.outcomes, spread)

    def _outcomes(self, ask: Ask) -> Iterator[tuple[Rolled, float]]:
        """Throw by throw. Of the runs that have come to the same, one goes on for them all."""
        parts = self._parts_read[ask.kind.id]
        in_order = self._picks_dice or bool(parts & {"first", "last"})
        runs: list[tuple[Throws, float]] = [((), 1.0)]
        while runs:
            goes_on = sum(chance for _, chance in runs) >= NEGLIGIBLE
            unfinished: dict[Rolled, tuple[Throws, float]] = {}
            for before, so_far in runs:
                for faces, chance in _faces(ask, in_order):
                    self._budget.spend(_COST_OF_A_THROW)
                    throws = (*before, faces)
                    rolled = _only(parts, ask.rolled(throws, 0))
                    if goes_on and ask.again(faces, len(before)):
                        others = unfinished.get(rolled, ((), 0.0))[1]
                        unfinished[rolled] = throws, others + so_far * chance
                    else:
                        yield rolled, so_far * chance
            runs = list(unfinished.values())


def _faces(ask: Ask, in_order: bool) -> Iterator[tuple[tuple[int, ...], float]]:
    sides, chance = ask.faces, 1 / len(ask.faces) ** ask.dice
    if in_order:
        yield from ((faces, chance) for faces in product(sides, repeat=ask.dice))
        return
    for faces in combinations_with_replacement(sides, ask.dice):
        orders = factorial(ask.dice) // prod(map(factorial, Counter(faces).values()))
        yield faces, orders * chance


def _only(parts: set[str], rolled: Rolled) -> Rolled:
    return Rolled(
        rolled.total,
        rolled.dice if parts & {"dice", "first", "last"} else (),
        rolled.face if "face" in parts else None,
        rolled.rerolls if "rerolls" in parts else 0,
    )
