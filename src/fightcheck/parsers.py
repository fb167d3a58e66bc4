"""Builds the LALR parsers of grammar/. Lark is slow to import, so that waits until one is built."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING, Any, NamedTuple

from fightcheck.cache import cached, is_enabled
from fightcheck.resources import GRAMMAR

if TYPE_CHECKING:
    from lark import Lark

END = "$END"
"""The terminal that follows the last one."""


class ParseTable(NamedTuple):
    """Lark's LALR table as plain data, which loads many times faster than its parser.

    For each state and symbol, `actions` has the state to shift to, or else the rule to reduce by
    and its number of symbols. `starts` and `ends` are each start rule's first and last state.
    """

    actions: dict[int, dict[str, Any]]
    starts: dict[str, int]
    ends: dict[str, int]


def build_parser(name: str) -> "Lark":
    """A parser for `grammar/<name>.lark`. Callers keep it: even loading one takes a while."""
    import lark

    grammar = _grammar(name)
    if not is_enabled():
        return lark.Lark(grammar, parser="lalr")

    def save() -> bytes:
        saved = BytesIO()
        lark.Lark(grammar, parser="lalr").save(saved)
        return saved.getvalue()

    # Lark's own `cache=True` would unpickle from the temporary folder, which all users share.
    return lark.Lark.load(BytesIO(cached(save, lark.__version__, grammar)))


def build_table(name: str, starts: Sequence[str]) -> ParseTable:
    """The table of `grammar/<name>.lark`, for a caller that brings its own terminals.

    It knows each rule by its name alone, so the grammar may use neither `?rule` nor `-> alias`.
    """
    grammar = _grammar(name)
    sources: list[str | Path] = [Path(__file__), grammar, *starts]
    return ParseTable._make(cached(lambda: tuple(_table(grammar, starts)), *sources))


def _grammar(name: str) -> str:
    return (GRAMMAR / f"{name}.lark").read_text(encoding="utf-8")


def _table(grammar: str, starts: Sequence[str]) -> ParseTable:
    import lark

    parser = lark.Lark(grammar, parser="lalr", lexer="basic", start=list(starts))
    table = parser.parse_interactive("", starts[0]).parser_state.parse_conf.parse_table
    reductions = {rule: (str(rule.origin.name), len(rule.expansion)) for rule in parser.rules}
    actions = {
        state: {intern(str(symbol)): reductions.get(to, to) for symbol, (_, to) in row.items()}
        for state, row in table.states.items()
    }
    return ParseTable(actions, table.start_states, table.end_states)
