"""Finds which rounds a spec cannot tell apart, so that an endless fight has finitely many states.

A rule for every third round makes 1, 4, 7 … alike; a rule for the first two, all the later ones.
"""

from math import lcm
from typing import Any

from lark import Tree

from fightcheck.oracle import outline
from fightcheck.oracle.outline import Syntax
from fightcheck.rules import System

_ROUND = outline.syntax("round")


class Calendar:
    def __init__(self, system: System) -> None:
        self._tables = system.tables
        self._last_special = 0
        self._period = 1
        self._repeats = True
        for expression in outline.of_play(system):
            if "round" in expression.reads:
                self._scan(outline.syntax(expression.source))

    def first_like(self, number: int) -> int:
        """The earliest round from which the fight would go on just as from this one."""
        start = self._last_special + 1
        if not self._repeats or number < start:
            return number
        return start + (number - start) % self._period

    def _scan(self, tree: Syntax) -> None:
        parts: list[Any] = tree.children
        if tree.data == "arithmetic" and parts[1] == "%" and parts[2].data == "number":
            self._period = lcm(self._period, int(parts[2].children[0]) or 1)
            self._scan_dividend(parts[0])
        elif (marks := self._marks(tree)) is not None:
            self._last_special = max([self._last_special, *marks])
        elif "round" in parts:
            self._repeats = False
        else:
            for part in parts:
                if isinstance(part, Tree):
                    self._scan(part)

    def _scan_dividend(self, tree: Syntax) -> None:
        """Sums and products keep remainders, so `(round + 1) % 2` repeats as `round % 2` does."""
        parts: list[Any] = tree.children
        if tree.data == "arithmetic" and parts[1] not in ("//", "%"):
            self._scan_dividend(parts[0])
            self._scan_dividend(parts[2])
        elif tree != _ROUND:
            self._scan(tree)

    def _marks(self, tree: Syntax) -> list[int] | None:
        """The numbers that the round is held against, if this does nothing else."""
        parts: list[Any] = tree.children
        others = [part for part in parts if isinstance(part, Tree) and part != _ROUND]
        if _ROUND not in parts:
            return None
        if tree.data == "lookup":
            return [end or 0 for row in self._tables[parts[0]].rows for end in (row.low, row.high)]
        if tree.data in ("among", "not_among") and others[0].data == "items":
            others = [item for item in others[0].children if isinstance(item, Tree)]
        elif tree.data != "compare":
            return None
        numbers = [int(str(each.children[0])) for each in others if each.data == "number"]
        return numbers if len(numbers) == len(others) else None
