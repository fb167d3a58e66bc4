"""Finds the cheapest ways to read a sentence as a run of phrases.

It walks the sentence once, keeping the cheapest paths to each state of the parser. It sees only the
tokens' classes.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fightcheck.log.syntax.automaton import Families, ParserState, first_states
from fightcheck.log.syntax.costs import Classes, Stage, opening_cost, phrase_cost, prices

_TIES = 4
"""How many equally cheap paths are kept."""
_BEAM = 14
"""A phrase that has got this much dearer than leaving off is given up."""


class Pick(NamedTuple):
    """A phrase: its terminals, and the place in the sentence of each."""

    family: str
    terminals: tuple[str, ...]
    places: tuple[int, ...]


_Path = tuple["_Path | None", int, str, str | None]
"""The path before a token, its place, the terminal that it is taken as, and the family of the
phrase that it starts, if it starts one."""
_Move = tuple[ParserState, str, int]
"""The state that follows, the terminal that leads to it, and its price."""
_Paths = tuple[int, list[_Path | None]]
_Frontier = dict[ParserState | None, _Paths]
"""The cheapest paths to each state. None is the state between phrases."""


def cheapest(
    shape: Sequence[Classes], stage: Stage, families: Families
) -> tuple[tuple[Pick, ...], ...]:
    frontier: _Frontier = {None: (0, [None])}
    for place, classes in enumerate(shape):
        frontier = _step(frontier, place, classes, stage, families)
    return tuple(dict.fromkeys(_picks(path) for path in frontier[None][1]))


def _step(
    frontier: _Frontier, place: int, classes: Classes, stage: Stage, families: Families
) -> _Frontier:
    roles, skips, loose = prices(classes)
    reached: _Frontier = {}
    limit = frontier[None][0] + loose + _BEAM
    for state, (cost, paths) in frontier.items():
        moves = _moves(state, roles) if state else _openings(classes, families)
        for following, terminal, price in moves:
            if cost + price > limit:
                continue
            opens = None if state else following.family
            longer: list[_Path | None] = [(path, place, terminal, opens) for path in paths]
            _offer(reached, following, cost + price, longer)
            if following.rule:
                _offer(reached, None, cost + price + phrase_cost(following.rule, stage), longer)
        if state is None:
            _offer(reached, None, cost + loose, paths)
        elif state.family in skips:
            _offer(reached, state, cost + skips[state.family], paths)
    limit = reached[None][0] + _BEAM
    return {state: found for state, found in reached.items() if found[0] <= limit}


def _moves(state: ParserState, roles: Sequence[tuple[str, int]]) -> list[_Move]:
    return [
        (following, terminal, price)
        for terminal, price in roles
        if terminal in state.expected and (following := state.after(terminal))
    ]


@lru_cache(maxsize=20_000)
def _openings(classes: Classes, families: Families) -> list[_Move]:
    return [
        (following, terminal, price + opening_cost(terminal))
        for state in first_states(families)
        for following, terminal, price in _moves(state, prices(classes).roles)
    ]


def _offer(
    reached: _Frontier, state: ParserState | None, cost: int, paths: list[_Path | None]
) -> None:
    known = reached.get(state)
    if known is None or cost < known[0]:
        reached[state] = cost, paths
    elif cost == known[0] and len(known[1]) < _TIES:
        reached[state] = cost, (known[1] + paths)[:_TIES]


def _picks(path: _Path | None) -> tuple[Pick, ...]:
    picks: list[Pick] = []
    taken: list[tuple[str, int]] = []
    while path:
        path, place, terminal, opens = path
        taken.append((terminal, place))
        if opens:
            picks.append(Pick(opens, *zip(*reversed(taken), strict=True)))
            taken = []
    return tuple(reversed(picks))
