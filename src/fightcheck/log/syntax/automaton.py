"""Lark's parser of grammar/log.lark, fed one terminal at a time so that choices can be tried."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer

from fightcheck.parsers import build_parser

Families = tuple[str, ...]
"""Some of the grammar's start rules."""
PLAY = ("of_rolls", "of_claims", "of_deeds", "of_sheets", "of_asides")
LINE_UPS = ("of_line_ups",)


class Outline(NamedTuple):
    """A parsed rule by the places of its terminals, so that it serves every sentence of a shape."""

    rule: str
    start: int
    end: int
    parts: tuple["Outline", ...]


class State:
    """The parser after some terminals. `rule` is the phrase that they make, if they make one."""

    __slots__ = ("_fed", "_following", "expected", "family", "rule")

    def __init__(self, family: str, fed: tuple[str, ...], parser: Any) -> None:
        self.family, self.expected = family, frozenset(parser.choices())
        self._fed = fed
        self._following: dict[str, State | None] = {}
        self.rule: str | None = None
        if "$END" in self.expected:
            try:
                self.rule = str(parser.feed_eof().children[0].data)
            except lark.UnexpectedToken:
                self.rule = None

    def after(self, terminal: str) -> "State | None":
        if terminal not in self._following:
            self._following[terminal] = _state(self.family, (*self._fed, terminal))
        return self._following[terminal]


_STATES: dict[tuple[int, ...], State] = {}


@cache
def first_states(families: Families) -> list[State]:
    return [state for family in families if (state := _state(family, ()))]


@lru_cache(maxsize=8192)
def outline(family: str, terminals: tuple[str, ...]) -> Outline:
    return _outline(_fed(family, terminals).feed_eof().children[0])


def _state(family: str, terminals: tuple[str, ...]) -> State | None:
    """Runs of terminals that leave the parser with the same stack share one state."""
    try:
        parser = _fed(family, terminals)
    except lark.UnexpectedToken:
        return None
    stack = tuple(parser.parser_state.state_stack)
    if stack not in _STATES:
        _STATES[stack] = State(family, terminals, parser)
    return _STATES[stack]


def _fed(family: str, terminals: tuple[str, ...]) -> Any:
    parser = _parser().parse_interactive(start=family)
    for at, terminal in enumerate(terminals):
        parser.feed_token(lark.Token(terminal, "", at))
    return parser


def _outline(tree: Any) -> Outline:
    places = [token.start_pos for token in tree.scan_values(lambda _: True)]
    parts = tuple(_outline(child) for child in tree.children if isinstance(child, lark.Tree))
    return Outline(str(tree.data), places[0], places[-1] + 1, parts)


class _NoLexer(Lexer):
    """The terminals come from log/words, by way of the table of costs."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, _text: str) -> Iterator[lark.Token]:  # type: ignore[override]
        return iter(())


@cache
def _parser() -> lark.Lark:
    options = {"keep_all_tokens": True, "maybe_placeholders": False}
    return build_parser("log", lexer=_NoLexer, start=[*PLAY, *LINE_UPS], **options)
