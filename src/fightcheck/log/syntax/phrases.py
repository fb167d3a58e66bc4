"""A sentence's tokens as the phrases of grammar/log.lark."""

from collections.abc import Iterator, Sequence
from functools import cache

from fightcheck.log.syntax.automaton import PLAY, Families, Outline, outline
from fightcheck.log.syntax.costs import Classes, Stage
from fightcheck.log.syntax.ranking import Pick, cheapest
from fightcheck.log.syntax.surroundings import surroundings
from fightcheck.log.words.scanner import Token

_MARKS = {"(": "LPAR", "[": "LPAR", ")": "RPAR", "]": "RPAR", ":": "COLON"}
_MARKS |= dict.fromkeys("-–—", "DASH")


class Phrase:
    """A rule with its tokens, each as the terminal that it was taken for.

    `first` and `last` are places among the sentence's tokens, and `parts` are the rules inside.
    """

    __slots__ = ("_has", "first", "last", "parts", "rule", "terminals", "tokens")

    def __init__(
        self, found: Outline, taken: Sequence[tuple[str, int | None]], tokens: Sequence[Token]
    ) -> None:
        own = [(name, at) for name, at in taken[found.start : found.end] if at is not None]
        self.rule = found.rule
        self.terminals = [name for name, _ in own]
        self._has = frozenset(self.terminals)
        self.tokens = [tokens[at] for _, at in own]
        self.first, self.last = own[0][1], own[-1][1]
        self.parts = [Phrase(part, taken, tokens) for part in found.parts]

    def __iter__(self) -> Iterator[tuple[str, Token]]:
        return zip(self.terminals, self.tokens, strict=True)

    def has(self, *terminals: str) -> bool:
        return not self._has.isdisjoint(terminals)

    def all(self, *terminals: str) -> list[Token]:
        if self._has.isdisjoint(terminals):
            return []
        return [self.tokens[at] for at, name in enumerate(self.terminals) if name in terminals]

    def one(self, *terminals: str) -> Token | None:
        return next(iter(self.all(*terminals)), None)

    def within(self, *rules: str) -> Iterator["Phrase"]:
        """The outermost parts of these rules, at any depth."""
        for part in self.parts:
            yield from [part] if part.rule in rules else part.within(*rules)


def parse(tokens: Sequence[Token], stage: Stage, families: Families = PLAY) -> list[list[Phrase]]:
    """The cheapest readings of a sentence. There are several only if they cost the same."""
    shape: list[Classes] = []
    places: list[int | None] = []
    for at, token in enumerate(tokens):
        if token.lead:
            marks = _marks(token.lead)
            shape += marks
            places += [None] * len(marks)
        shape.append(_in_place(token.classes, surroundings(tokens, at)))
        places.append(at)
    readings = cheapest(tuple(shape), stage, families)
    return [[_phrase(pick, places, tokens) for pick in picks] for picks in readings]


@cache
def _in_place(classes: Classes, surroundings: tuple[str, ...]) -> Classes:
    return classes.union(surroundings)


@cache
def _marks(lead: str) -> list[Classes]:
    return [frozenset([_MARKS[mark]]) for mark in lead if mark in _MARKS]


def _phrase(pick: Pick, places: Sequence[int | None], tokens: Sequence[Token]) -> Phrase:
    taken = [(name, places[at]) for name, at in zip(pick.terminals, pick.places, strict=True)]
    return Phrase(outline(pick.family, pick.terminals), taken, tokens)
