"""grammar/costs.yaml: the terminals that a token may be, and what each way of reading it costs."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from fightcheck.log.words.data import grammar_data

Classes = frozenset[str]
Stage = Literal["opening", "totals", "sums"]
"""Nobody has rolled yet, the fighters give bare totals, or they write their rolls out."""


class Prices(NamedTuple):
    """What it costs to take a token as each terminal, to skip it by family, or to leave it out."""

    roles: tuple[tuple[str, int], ...]
    skips: Mapping[str, int]
    loose: int


@cache
def prices(classes: Classes) -> Prices:
    table, names = _table(), sorted(classes)
    roles = dict.fromkeys(names, 0)
    for name in names:
        for terminal, cost in table["roles"].get(name, {}).items():
            roles[terminal] = min(int(cost), roles.get(terminal, int(cost)))
    for name in names:
        for terminal, cost in table["surcharges"].get(name, {}).items():
            if terminal in roles:
                roles[terminal] += int(cost)
    loose = [int(cost) for cost, listed in table["loose"].items() if not classes.isdisjoint(listed)]
    skips = {}
    for family, own in table["skips"].items() if classes.isdisjoint(table["barriers"]) else ():
        allowed = table["skips"]["any"] | own
        if costs := [int(allowed[name]) for name in names if name in allowed]:
            skips[family] = min(costs)
    return Prices(tuple(roles.items()), skips, max(loose, default=int(table["loose"]["usual"])))


def opening_cost(terminal: str) -> int:
    return int(_table()["openings"].get(terminal, 0))


@cache
def phrase_cost(rule: str, stage: Stage) -> int:
    phrases = _table()["phrases"]
    cost = phrases.get(rule, phrases["usual"])
    return int(cost[stage] if isinstance(cost, dict) else cost)


def _table() -> Any:
    return grammar_data("costs")
