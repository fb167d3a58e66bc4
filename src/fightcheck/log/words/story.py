"""Tells, before any scanning, which sentences of a paragraph are only story.

Nearly all of a real post is, so this has to be cheap: it looks each distinct word up once.
"""

import re
from collections.abc import Iterable, Set
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from fightcheck.log.words.index import STEM, Pattern, stems_by_beginning
from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import Vocabulary, general

PARAGRAPH = 110
"""A line of this many characters is a paragraph."""
_SENTENCE = re.compile(r"[.!?…]*+[^.!?…]++[.!?…]*+")
_WORD = re.compile(r"[^\W_]++")
_TECHNICAL = re.compile(r"[0-9(\[|\t]")
_OPENING = re.compile(r"\W*+(?:\w++\W*+){1,4}")
_OF_THE_GAME = frozenset(
    {"ROUNDS", "SCORED", "POINT", "JOIN", "LEAVE", "VERSUS", "FACE", "FACE_NOUN", "AGAIN", "TOTAL"}
    | {"FORFEIT", "ACTION", "OUTCOME", "FLAG_TERM", "OPTION", "PICTURE"}
)
"""A sentence with one of these is always read."""
_OF_A_FIGHTER = frozenset(
    {"WINS", "WINNER", "VICTORY", "LOSES", "DEFEAT", "TIE", "OUT", "UNHURT", "MISS", "COUNTER"}
    | {"HIT", "DODGE"}
)
"""Amid story, these claim something only of a fighter who is named close by."""
TELLING = _OF_THE_GAME | _OF_A_FIGHTER
_PERSONS = frozenset(["SELF", "YOU"])
_CLOSE = 4
_TERSE = 5


class _Entry(NamedTuple):
    """An entry that matters. Its keyword is its longest word, and stands at `offset`."""

    pattern: Pattern
    offset: int
    terminals: Set[str]
    vocabulary: Vocabulary


def may_hold_names(line: str) -> bool:
    return len(line) < PARAGRAPH or bool(_TECHNICAL.search(line))


class Sieve:
    """`texts` hold the names that fighters may go by: authors, and lines with rolls or sheets."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[str]) -> None:
        self._vocabulary, self._texts = vocabulary, texts
        self._entries: dict[str, list[_Entry]] = {}
        """Those of each keyword that has been met."""
        self._holds_keyword = cache(self._look_up)

    def without_story(self, text: str, keeps_subjects: bool) -> str:
        """The paragraph with its story blanked out. `keeps_subjects` spares each first word."""
        sentences, has_technical = _SENTENCE.findall(text), _TECHNICAL.search(text)
        chunks = [fold(sentence).rstrip(".!?…").replace(",", " ").split() for sentence in sentences]
        suspects = self._suspects(chain(*chunks))
        kept, end = "", 0
        for sentence, own in zip(sentences, chunks, strict=True):
            start, end = end, end + len(sentence)
            is_told = not suspects.isdisjoint(own) and self._tells(sentence, own)
            if is_told or (has_technical and _TECHNICAL.search(sentence)):
                kept = kept.ljust(start) + sentence
            elif keeps_subjects and (opening := _OPENING.match(sentence[:-1])):
                kept = (kept.ljust(start) + opening[0]).ljust(end - 1) + sentence[-1]
        return kept.rstrip()

    def _tells(self, sentence: str, chunks: list[str]) -> bool:
        keys = chunks if "".join(chunks).isalpha() else _WORD.findall(" ".join(chunks))
        pieces: set[Pattern] = set()
        for at, (pattern, _, terminals, _) in self._entries_in(keys):
            if not terminals.isdisjoint(_OF_THE_GAME):
                return True
            if not terminals.isdisjoint(_OF_A_FIGHTER) and self._is_of_fighter(sentence, keys, at):
                return True
            if pattern in self._vocabulary.pieces:
                pieces.add(pattern)
        return len(pieces) > 1 and self._vocabulary.make_compound(frozenset(pieces))

    def _entries_in(self, keys: list[str]) -> list[tuple[int, _Entry]]:
        """Each with the place where it begins."""
        return [
            (at - entry.offset, entry)
            for at, key in enumerate(keys)
            if key in self._entries
            for entry in self._entries[key]
            if not entry.pattern[1:]
            or entry.vocabulary.stands_at(entry.pattern, keys, at - entry.offset)
        ]

    def _is_of_fighter(self, sentence: str, keys: list[str], at: int) -> bool:
        """Whether a fighter may be named near a word, or the sentence is too short to be story."""
        near = slice(max(0, at - _CLOSE), at + _CLOSE + 2)
        if len(keys) <= _TERSE or not self._persons.isdisjoint(keys[near]):
            return True
        written = _WORD.findall(sentence)
        pairs = zip(keys[near], written[near], strict=False)
        titled = [key[:STEM] for key, word in pairs if word[0].isupper()]
        return written[0].islower() or not self._names.isdisjoint(titled)

    def _suspects(self, chunks: Iterable[str]) -> set[str]:
        """Those of these words, with any rarer marks around them, that hold a keyword."""
        forms, stems = self._forms, self._stems
        if not stems[""]:
            chunks = [c for c in chunks if c in forms or c[:STEM] in stems or not c.isalpha()]
        return set(filter(self._holds_keyword, chunks))

    def _look_up(self, chunk: str) -> bool:
        keys = _WORD.findall(chunk)
        for key in keys:
            if key in self._forms or key.startswith(self._stems.get(key[:STEM], self._stems[""])):
                self._entries[key] = [
                    _Entry(pattern, pattern.index(word), vocabulary.terminals(pattern), vocabulary)
                    for vocabulary, by_keyword in self._keywords.items()
                    for word in vocabulary.fitting(key)
                    for pattern in by_keyword.get(word, ())
                ]
        return not self._entries.keys().isdisjoint(keys)

    @cached_property
    def _keywords(self) -> dict[Vocabulary, dict[str, list[Pattern]]]:
        found: dict[Vocabulary, dict[str, list[Pattern]]] = {general(): {}, self._vocabulary: {}}
        for vocabulary, by_keyword in found.items():
            for pattern in vocabulary.patterns_of(TELLING) | vocabulary.pieces:
                by_keyword.setdefault(max(reversed(pattern), key=len), []).append(pattern)
        return found

    @cached_property
    def _forms(self) -> set[str]:
        return set[str]().union(*(one.forms_of(own.keys()) for one, own in self._keywords.items()))

    @cached_property
    def _stems(self) -> dict[str, tuple[str, ...]]:
        return stems_by_beginning(set(chain(*self._keywords.values())))

    @cached_property
    def _persons(self) -> set[str]:
        return {pattern[0] for pattern in general().patterns_of(_PERSONS) if not pattern[1:]}

    @cached_property
    def _names(self) -> set[str]:
        words = set(_WORD.findall(" ".join(set(self._texts))))
        return {fold(word)[:STEM] for word in words}
