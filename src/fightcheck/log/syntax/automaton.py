"""Walks Lark's table for grammar/log.lark one terminal at a time, so that choices can be tried."""

from functools import cache, lru_cache
from typing import NamedTuple

from fightcheck.parsers import END, ParseTable, build_table

Families = tuple[str, ...]
"""Some of the grammar's start rules."""
PLAY = ("of_rolls", "of_claims", "of_deeds", "of_sheets", "of_asides")
LINE_UPS = ("of_line_ups",)
INTRODUCTIONS = ("of_introductions",)


class Outline(NamedTuple):
    """A parsed rule by the places of its terminals, so that it serves every sentence of a shape."""

    rule: str
    start: int
    end: int
    parts: tuple["Outline", ...]


class _Symbol(NamedTuple):
    """A terminal or a rule on the parser's stack: the state after it, and where it ends.

    `outlines` has a rule's own outline or, if its name starts with `_`, those of its parts.
    """

    state: int
    end: int
    outlines: tuple[Outline, ...] = ()


_Stack = tuple[_Symbol, ...]


class ParserState:
    """The parser after some terminals. `rule` is the phrase that they make, if they make one."""

    __slots__ = ("_following", "_stack", "expected", "family", "rule")

    def __init__(self, family: str, stack: _Stack) -> None:
        self.family, self.expected = family, _table().actions[stack[-1].state].keys()
        self._stack = stack
        self._following: dict[str, ParserState | None] = {}
        ended = _fed(family, stack, END)
        self.rule = _phrase(ended).rule if ended else None

    def after(self, terminal: str) -> "ParserState | None":
        if terminal not in self._following:
            stack = _fed(self.family, self._stack, terminal)
            self._following[terminal] = _state(self.family, stack) if stack else None
        return self._following[terminal]


_STATES: dict[tuple[int, ...], ParserState] = {}


@cache
def first_states(families: Families) -> list[ParserState]:
    return [_state(family, _unfed(family)) for family in families]


@lru_cache(maxsize=8192)
def outline(family: str, terminals: tuple[str, ...]) -> Outline:
    """The terminals must make a phrase of the family."""
    stack = _unfed(family)
    for terminal in (*terminals, END):
        stack = _fed(family, stack, terminal)
    return _phrase(stack)


def _state(family: str, stack: _Stack) -> ParserState:
    """Runs of terminals that leave the same states on the stack share one `ParserState`."""
    states = tuple(symbol.state for symbol in stack)
    if states not in _STATES:
        _STATES[states] = ParserState(family, stack)
    return _STATES[states]


def _unfed(family: str) -> _Stack:
    return (_Symbol(_table().starts[family], 0),)


def _fed(family: str, stack: _Stack, terminal: str) -> _Stack:
    """The stack after one more terminal. It is empty if the grammar allows no such one here."""
    actions, _, ends = _table()
    while stack[-1].state != ends[family]:
        action = actions[stack[-1].state].get(terminal)
        if action is None:
            return ()
        if isinstance(action, int):
            return (*stack, _Symbol(action, stack[-1].end + 1))
        stack = _reduced(stack, *action)
    return stack


def _reduced(stack: _Stack, rule: str, size: int) -> _Stack:
    kept, end = stack[: len(stack) - size], stack[-1].end
    outlines = tuple(each for symbol in stack[len(kept) :] for each in symbol.outlines)
    if not rule.startswith("_"):
        outlines = (Outline(rule, kept[-1].end, end, outlines),)
    return (*kept, _Symbol(_table().actions[kept[-1].state][rule], end, outlines))


def _phrase(ended: _Stack) -> Outline:
    """A family's rule has one part, which is the phrase."""
    return ended[-1].outlines[0].parts[0]


@cache
def _table() -> ParseTable:
    return build_table("log", [*PLAY, *LINE_UPS, *INTRODUCTIONS])
