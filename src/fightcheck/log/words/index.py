"""The tables in which a vocabulary looks words up. Entries are known by their numbers."""

import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from fightcheck.cache import cached
from fightcheck.log.words import spelling
from fightcheck.resources import GRAMMAR

Pattern = tuple[str, ...]
SIGN = "[\u2190-\u2bff\U0001f000-\U0001faff%$]"
"""A pictogram or the like, which a spec may use as a word."""
_WORD = re.compile(rf"[^\W_]+\*?|{SIGN}")


class Index(NamedTuple):
    """A piece of an entry `a + b` is among the `patterns`, but gives no entry by itself."""

    patterns: dict[Pattern, list[int]]
    by_first_word: dict[str, list[Pattern]]
    spellings: dict[str, tuple[str, ...]]
    compounds: list[tuple[tuple[frozenset[Pattern], ...], int]]


def index_of(lists: Sequence[str], declined: bool) -> Index:
    """Each of the `lists` has entries of one meaning, with commas between them.

    `declined` when a plain word also matches in its other cases and numbers.
    """
    code = Path(__file__), Path(spelling.__file__), GRAMMAR / "endings.yaml"
    return Index._make(cached(lambda: tuple(_build(lists, declined)), *code, str(declined), *lists))


def _build(lists: Sequence[str], declined: bool) -> Index:
    index = Index({}, {}, {}, [])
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
    return index


def _pattern(phrase: str) -> Pattern:
    return tuple(map(spelling.fold, _WORD.findall(phrase)))
