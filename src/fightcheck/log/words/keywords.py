"""Finds a few chosen entries among many words, by looking for the longest word of each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from fightcheck.log.words.index import STEM, Pattern, stems_by_beginning
from fightcheck.log.words.vocabulary import Vocabulary


class Entry(NamedTuple):
    """Its keyword stands at `offset` in its `pattern`."""

    pattern: Pattern
    offset: int
    terminals: Set[str]
    vocabulary: Vocabulary


Found = Mapping[str, Sequence[Entry]]
"""Folded words, each with the entries whose keyword it may be."""


class Keywords:
    """Those of the entries that have one of `terminals`, and of the pieces of entries `a + b`."""

    def __init__(self, terminals: Set[str], *vocabularies: Vocabulary) -> None:
        self._patterns: dict[Vocabulary, dict[str, list[Pattern]]] = {}
        self._forms: set[str] = set()
        for vocabulary in vocabularies:
            by_keyword = self._patterns[vocabulary] = {}
            for pattern in vocabulary.patterns_of(terminals) | vocabulary.pieces:
                by_keyword.setdefault(max(reversed(pattern), key=len), []).append(pattern)
            self._forms.update(vocabulary.forms_of(by_keyword.keys()))
        self._stems = stems_by_beginning(set(chain(*self._patterns.values())))
        self._beginnings = {word[:STEM] for word in chain(self._forms, self._stems)}
        self._entries = lru_cache(maxsize=50_000)(self._find_entries)

    def among(self, sentences: Sequence[Sequence[str]]) -> Found:
        """Most words are ruled out by their first letters, unless some stem is too short."""
        beginnings, forms, stems = self._beginnings, self._forms, self._stems
        likely: Iterable[str] = chain(*sentences)
        if not stems[""]:
            likely = [key for keys in sentences for key in keys if key[:STEM] in beginnings]
            likely = [key for key in likely if key in forms or key[:STEM] in stems]
        return {key: entries for key in likely if (entries := self._entries(key))}

    def _find_entries(self, key: str) -> list[Entry]:
        if not (key in self._forms or key.startswith(self._stems.get(key[:STEM], self._stems[""]))):
            return []
        return [
            Entry(pattern, pattern.index(word), vocabulary.terminals(pattern), vocabulary)
            for vocabulary, by_keyword in self._patterns.items()
            for word in vocabulary.fitting(key)
            for pattern in by_keyword.get(word, ())
        ]


def entries_in(keys: Sequence[str], found: Found) -> Iterator[tuple[int, Entry]]:
    """Those that stand whole in a sentence, each with the place where it begins."""
    for at, key in enumerate(keys):
        for entry in found.get(key, ()):
            pattern, offset, _, vocabulary = entry
            if len(pattern) == 1 or vocabulary.stands_at(pattern, keys, at - offset):
                yield at - offset, entry
