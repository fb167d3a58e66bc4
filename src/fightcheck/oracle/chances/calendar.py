"""Finds which rounds a spec cannot tell apart, so that an endless fight has finitely many states.

A rule for every third round makes 1, 4, 7 … alike; a rule for the first two, all the later ones.
"""

from math import lcm

from fightcheck.oracle import outline
from fightcheck.rules import System
from fightcheck.rules.syntax import Syntax

_ROUND = ("name", "round")


class Calendar:
    def __init__(self, system: System) -> None:
        self._tables = system.tables
        self._last_special = 0
        self._period = 1
        self._repeats = True
        for expression in outline.of_play(system):
            if "round" in expression.reads:
                self._scan(outline.syntax(expression))

    def first_like(self, number: int) -> int:
        """The earliest round from which the fight would go on just as from this one."""
        start = self._last_special + 1
        if not self._repeats or number < start:
            return number
        return start + (number - start) % self._period

    def _scan(self, tree: Syntax) -> None:
        match tree:
            case "arithmetic", dividend, "%", ("number", digits):
                self._period = lcm(self._period, int(digits) or 1)
                self._scan_dividend(dividend)
            case _ if marks := self._marks(tree):
                self._last_special = max(self._last_special, *marks)
            case _ if "round" in tree:
                self._repeats = False
            case _:
                for part in tree:
                    if not isinstance(part, str):
                        self._scan(part)

    def _scan_dividend(self, tree: Syntax) -> None:
        """Sums and products keep remainders, so `(round + 1) % 2` repeats as `round % 2` does."""
        match tree:
            case "arithmetic", left, sign, right if sign not in ("//", "%"):
                self._scan_dividend(left)
                self._scan_dividend(right)
            case _ if tree != _ROUND:
                self._scan(tree)

    def _marks(self, tree: Syntax) -> list[int]:
        """The numbers that the round is held against, if this does nothing else."""
        match tree:
            case "lookup", table, ("name", "round"):
                return [end or 0 for row in self._tables[table].rows for end in (row.low, row.high)]
            case "compare", left, _, right if _ROUND in (left, right):
                others = [right if left == _ROUND else left]
            case "among" | "not_among", ("name", "round"), ("items", *items):
                others = items
            case _:
                return []
        are_numbers = all(other[0] == "number" for other in others)
        return [int(other[1]) for other in others] if are_numbers else []
