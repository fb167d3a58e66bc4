"""Parses a sentence's tokens into the parts of grammar/log.lark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer

from fightcheck.log.words.scanner import Token
from fightcheck.parsers import build_parser

# Word classes that the grammar treats alike. Any class that it does not name is a CUE.
_TERMINALS = {
    **dict.fromkeys(["NAME", "SELF", "YOU", "PRONOUN"], "PERSON"),
    **dict.fromkeys(["WIN", "WINNER", "LOSE", "TIE", "OUT", "JOIN", "LEAVE", "SCORE"], "CLAIM"),
    **dict.fromkeys(["AT", "OWNER", "FAVOUR", "WITH"], "PREPOSITION"),
    **dict.fromkeys(["COMMA", "AND", "BAR"], "PAUSE"),
    **dict.fromkeys(["THROW", "FACE"], "VERB"),
    **dict.fromkeys(["EQUALS", "RESULT"], "TOTAL"),
    "BONUS": "TRAIT",
    "MEASURE": "TERM",
    "COMPARE": "VERSUS",
}


@dataclass(slots=True, eq=False)
class Part:
    """`type` is that of the first token. Only a sum has `children`."""

    rule: str
    type: str
    tokens: Sequence[Token]
    children: Sequence["Part"] = ()

    def find(self, *types: str) -> Token | None:
        for token in self.tokens:
            if token.type in types:
                return token
        return None

    @property
    def ordinal(self) -> int:
        """The number in a round's mark."""
        return next(token.value for token in self.tokens if token.type != "ROUND")

    @property
    def number(self) -> Token | None:
        return self.find("NUMBER", "SIGNED")


class _Outline(NamedTuple):
    """A part by the positions of its tokens, and so the same for all sentences of one shape."""

    rule: str
    start: int
    end: int
    children: tuple["_Outline", ...]


class _ShapeLexer(Lexer):
    """Feeds the parser a shape: token types with spaces between."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, shape: str) -> Iterator[lark.Token]:  # type: ignore[override]
        for index, kind in enumerate(shape.split()):
            terminal = _TERMINALS.get(kind, kind)
            yield lark.Token(terminal if terminal in _terminals() else "CUE", "", index)


def parse(tokens: Sequence[Token]) -> list[Part]:
    return _filled(_outlines(" ".join([token.type for token in tokens])), tokens)


def _filled(outlines: Sequence[_Outline], tokens: Sequence[Token]) -> list[Part]:
    return [
        Part(rule, tokens[start].type, tokens[start:end], _filled(children, tokens))
        for rule, start, end, children in outlines
    ]


@lru_cache(maxsize=4096)
def _outlines(shape: str) -> tuple[_Outline, ...]:
    return tuple(_outline(tree) for tree in _parser().parse(shape).children)


def _outline(tree: Any) -> _Outline:
    if tree.data == "sum":
        children = tuple(map(_outline, tree.children))
        return _Outline("sum", children[0].start, children[-1].end, children)
    first, last = tree.children[0], tree.children[-1]
    return _Outline(str(tree.data), first.start_pos, last.start_pos + 1, ())


@cache
def _parser() -> lark.Lark:
    return build_parser("log", lexer=_ShapeLexer, maybe_placeholders=False)


@cache
def _terminals() -> frozenset[str]:
    rules = _parser().rules
    return frozenset(symbol.name for rule in rules for symbol in rule.expansion if symbol.is_term)
