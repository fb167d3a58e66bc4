"""A sentence's tokens as the phrases of grammar/log.lark.

All that the grammar finds depends on the tokens' forms alone, so it is worked out once for each
shape of sentence, as layouts. A phrase is a layout with one sentence's tokens in it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from fightcheck.log.syntax.automaton import PLAY, Families, Outline, outline
from fightcheck.log.syntax.costs import Classes, Stage
from fightcheck.log.syntax.ranking import Pick, cheapest
from fightcheck.log.syntax.surroundings import Form, surroundings
from fightcheck.log.words.scanner import Token

_MARKS = {"(": "LPAR", "[": "LPAR", ")": "RPAR", "]": "RPAR", ":": "COLON"}
_MARKS |= dict.fromkeys("-–—", "DASH")

Shape = tuple[tuple[str, Classes, str, int, bool], ...]
"""The fields of a `Form`, for each token."""
_Picker = Callable[[Sequence[Token]], Sequence[Token]]


@dataclass(slots=True, eq=False)
class Layout:
    """A rule's terminals with their `places` in the sentence, and the rules inside it."""

    rule: str
    terminals: tuple[str, ...]
    places: tuple[int, ...]
    parts: tuple["Layout", ...]
    has: frozenset[str]
    inner_rules: frozenset[str]
    tokens_in: _Picker


class Phrase:
    """A rule with its tokens, each as the terminal that it was taken for.

    `first` and `last` are places among the sentence's tokens.
    """

    __slots__ = ("_has", "_layout", "_sentence", "first", "last", "rule", "terminals", "tokens")

    def __init__(self, layout: Layout, sentence: Sequence[Token]) -> None:
        self._layout, self._sentence = layout, sentence
        self.rule, self.terminals, self._has = layout.rule, layout.terminals, layout.has
        self.tokens = layout.tokens_in(sentence)
        self.first, self.last = layout.places[0], layout.places[-1]

    def __iter__(self) -> Iterator[tuple[str, Token]]:
        return zip(self.terminals, self.tokens, strict=True)

    @property
    def parts(self) -> list["Phrase"]:
        return [Phrase(part, self._sentence) for part in self._layout.parts]

    def has(self, *terminals: str) -> bool:
        return not self._has.isdisjoint(terminals)

    def has_part(self, *rules: str) -> bool:
        return not self._layout.inner_rules.isdisjoint(rules)

    def all(self, *terminals: str) -> Sequence[Token]:
        if self._has.isdisjoint(terminals):
            return ()
        return _picker_of(self._layout, terminals)(self._sentence)

    def one(self, *terminals: str) -> Token | None:
        if self._has.isdisjoint(terminals):
            return None
        return _picker_of(self._layout, terminals)(self._sentence)[0]

    def within(self, *rules: str) -> list["Phrase"]:
        """The outermost parts of these rules, at any depth."""
        return [Phrase(part, self._sentence) for part in _outermost(self._layout, rules)]


@lru_cache(maxsize=8192)
def _picker_of(layout: Layout, terminals: tuple[str, ...]) -> _Picker:
    taken = zip(layout.terminals, layout.places, strict=True)
    return _picker([at for name, at in taken if name in terminals])


def _picker(places: Sequence[int]) -> _Picker:
    """Gives the tokens at these places of a sentence, as a sequence even if there is one."""
    return itemgetter(*places) if places[1:] else itemgetter(slice(places[0], places[0] + 1))


def shape_of(tokens: Sequence[Token]) -> Shape:
    return tuple([(t.type, t.classes, t.lead, t.depth, t.text[:1].isalpha()) for t in tokens])


def parse(tokens: Sequence[Token], stage: Stage, families: Families = PLAY) -> list[Phrase]:
    """The first of a sentence's cheapest readings."""
    return [Phrase(one, tokens) for one in layouts(shape_of(tokens), stage, families)[0]]


@lru_cache(maxsize=1024)
def layouts(shape: Shape, stage: Stage, families: Families = PLAY) -> list[list[Layout]]:
    """The cheapest readings of a shape. There are several only if they cost the same."""
    forms = [Form(*fields) for fields in shape]
    classes: list[Classes] = []
    places: list[int | None] = []
    for at, form in enumerate(forms):
        marks = [frozenset([_MARKS[mark]]) for mark in form.lead if mark in _MARKS]
        classes += [*marks, form.classes.union(surroundings(forms, at))]
        places += [*[None] * len(marks), at]
    readings = cheapest(classes, stage, families)
    return [[_picked(pick, places) for pick in picks] for picks in readings]


def _picked(pick: Pick, places: Sequence[int | None]) -> Layout:
    taken = [(name, places[at]) for name, at in zip(pick.terminals, pick.places, strict=True)]
    return _layout(outline(pick.family, pick.terminals), taken)


def _layout(found: Outline, taken: Sequence[tuple[str, int | None]]) -> Layout:
    """A colon, a dash or a bracket has no place, and is left out."""
    own = [(name, at) for name, at in taken[found.start : found.end] if at is not None]
    terminals, places = zip(*own, strict=True)
    parts = tuple(_layout(part, taken) for part in found.parts)
    inner = frozenset(rule for part in parts for rule in (part.rule, *part.inner_rules))
    has, picker = frozenset(terminals), _picker(places)
    return Layout(found.rule, terminals, places, parts, has, inner, picker)


@lru_cache(maxsize=8192)
def _outermost(layout: Layout, rules: tuple[str, ...]) -> list[Layout]:
    nested = ([part] if part.rule in rules else _outermost(part, rules) for part in layout.parts)
    return [found for inner in nested for found in inner]
