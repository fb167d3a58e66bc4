"""The tables in which a vocabulary looks words up. Entries are known by their numbers."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from fightcheck.cache import cached
from fightcheck.log.words import spelling
from fightcheck.resources import GRAMMAR

Pattern = tuple[str, ...]
STEM = 3
"""How many first letters a stem is filed under."""
_SIGN = "[\u2190-\u2bff\U0001f000-\U0001faff%$]"
"""A pictogram or the like, which a spec may use as a word."""
_WORD = rf"[^\W_]+\*?|{_SIGN}"


class Index(NamedTuple):
    """A piece of an entry `a + b` is among the `patterns`, but gives no entry by itself."""

    patterns: dict[Pattern, list[int]]
    by_first_word: dict[str, list[Pattern]]
    spellings: dict[str, tuple[str, ...]]
    compounds: list[tuple[tuple[frozenset[Pattern], ...], int]]
    stems: dict[str, tuple[str, ...]]
    signs: set[str]


def index_of(lists: Sequence[str], declined: bool) -> Index:
    """Each of the `lists` has entries of one meaning, with commas between them.

    `declined` when a plain word also matches in its other cases and numbers.
    """
    code = Path(__file__), Path(spelling.__file__), GRAMMAR / "endings.yaml"
    return Index._make(cached(lambda: tuple(_build(lists, declined)), *code, str(declined), *lists))


def _build(lists: Sequence[str], declined: bool) -> Index:
    index = Index({}, {}, {}, [], {}, set())
    for number, entries in enumerate(lists):
        for entry in entries.split(","):
            pieces = [[*map(_pattern, piece.split("/"))] for piece in entry.split("+")]
            for pattern in filter(None, chain(*pieces)):
                index.patterns.setdefault(pattern, []).extend([] if pieces[1:] else [number])
            if pieces[1:]:
                index.compounds.append((tuple(map(frozenset, pieces)), number))
    for pattern in index.patterns:
        index.by_first_word.setdefault(pattern[0], []).append(pattern)
    for word in sorted(set(chain(*index.patterns))):
        alone = (word,)  # Its forms share one tuple, so that a stored index loads faster.
        for form in spelling.cases_and_plurals(word) if declined and word[-1] != "*" else [word]:
            index.spellings[form] = index.spellings.get(form, ()) + alone
    index.stems.update(stems_by_beginning(index.spellings))
    index.signs.update(filter(re.compile(_SIGN).fullmatch, index.spellings))
    return index


def stems_by_beginning(spellings: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The stems that a word may have, longest first. Those too short to file go everywhere."""
    stems = sorted([one[:-1] for one in spellings if one[-1] == "*"], key=len, reverse=True)
    filed: dict[str, list[str]] = {"": []}
    for stem in stems:
        for listed in filed.values() if len(stem) < STEM else [filed.setdefault(stem[:STEM], [])]:
            listed.append(stem)
    return {beginning: tuple(listed) for beginning, listed in filed.items()}


def _pattern(phrase: str) -> Pattern:
    return tuple(map(spelling.fold, re.findall(_WORD, phrase)))
