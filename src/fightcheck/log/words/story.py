"""Tells, before any scanning, which sentences of a paragraph are only story.

Nearly all of a real post is, so this has to be cheap: it looks each distinct word up once.
"""

import re
from collections.abc import Iterable
from functools import cached_property

from fightcheck.log.words.index import STEM, Pattern, stems_by_beginning
from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import Match, Vocabulary, general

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
_Place = tuple[int, Vocabulary]
"""How far into an entry a word stands, and in which vocabulary."""


def may_hold_names(line: str) -> bool:
    return len(line) < PARAGRAPH or bool(_TECHNICAL.search(line))


class Sieve:
    """`texts` hold the names that fighters may go by: authors, and lines with rolls or sheets."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[str]) -> None:
        self._vocabularies, self._texts = (general(), vocabulary), texts
        self._seen: set[str] = set()
        self._suspects: set[str] = set()
        self._places: dict[str, set[_Place]] = {}
        """Those of each keyword that has been met."""

    def without_story(self, text: str, keeps_subjects: bool) -> str:
        """The paragraph with its story blanked out. `keeps_subjects` spares each first word."""
        sentences, has_technical = _SENTENCE.findall(text), _TECHNICAL.search(text)
        chunks = [fold(sentence).rstrip(".!?…").replace(",", " ").split() for sentence in sentences]
        self._look_up(set[str]().union(*chunks) - self._seen)
        kept, end = "", 0
        for sentence, own in zip(sentences, chunks, strict=True):
            start, end = end, end + len(sentence)
            is_told = not self._suspects.isdisjoint(own) and self._tells(sentence, own)
            if is_told or (has_technical and _TECHNICAL.search(sentence)):
                kept = kept.ljust(start) + sentence
            elif keeps_subjects and (opening := _OPENING.match(sentence[:-1])):
                kept = (kept.ljust(start) + opening[0]).ljust(end - 1) + sentence[-1]
        return kept.rstrip()

    def _tells(self, sentence: str, chunks: list[str]) -> bool:
        keys = chunks if "".join(chunks).isalpha() else _WORD.findall(" ".join(chunks))
        pieces: set[Pattern] = set()
        for at, (pattern, meanings) in self._entries(keys):
            terminals = {meaning.terminal for meaning in meanings}
            if not terminals.isdisjoint(_OF_THE_GAME):
                return True
            if not terminals.isdisjoint(_OF_A_FIGHTER) and self._is_of_fighter(sentence, keys, at):
                return True
            if pattern in self._vocabularies[1].pieces:
                pieces.add(pattern)
        return len(pieces) > 1 and self._vocabularies[1].make_compound(frozenset(pieces))

    def _entries(self, keys: list[str]) -> list[tuple[int, Match]]:
        """The entries that hold a keyword, each with its place."""
        return [
            (at - offset, match)
            for at, key in enumerate(keys)
            if key in self._places
            for offset, vocabulary in self._places[key]
            if offset <= at
            for match in vocabulary.matches(keys, at - offset)
        ]

    def _is_of_fighter(self, sentence: str, keys: list[str], at: int) -> bool:
        """Whether a fighter may be named near a word, or the sentence is too short to be story."""
        near = slice(max(0, at - _CLOSE), at + _CLOSE + 2)
        if len(keys) <= _TERSE or not self._persons.isdisjoint(keys[near]):
            return True
        if (opening := _WORD.search(sentence)) and opening[0].islower():
            return True
        if self._names.isdisjoint([key[:STEM] for key in keys[near]]):
            return False
        written = zip(keys[near], _WORD.findall(sentence)[near], strict=False)
        return any(word[0].isupper() and key[:STEM] in self._names for key, word in written)

    def _look_up(self, chunks: set[str]) -> None:
        """Notes which of these words, with any rarer marks around them, hold a keyword."""
        self._seen |= chunks
        keywords, stems, short = self._keywords, self._stems, self._stems[""]
        likely = [c for c in chunks if c in keywords or c[:STEM] in stems or not c.isalpha()]
        for chunk in chunks if short else likely:
            for key in (chunk,) if chunk.isalpha() else _WORD.findall(chunk):
                own = stems.get(key[:STEM], short)
                if key in keywords or (own and key.startswith(own)):
                    forms = [key, *(f"{stem}*" for stem in own if key.startswith(stem))]
                    self._places[key] = {at for form in forms for at in keywords.get(form, ())}
                    self._suspects.add(chunk)

    @cached_property
    def _keywords(self) -> dict[str, set[_Place]]:
        """The longest word of each entry that matters, in each form, with its places in entries."""
        places: dict[str, set[_Place]] = {}
        for vocabulary in self._vocabularies:
            own: dict[str, set[_Place]] = {}
            for pattern in vocabulary.patterns_of(TELLING) | vocabulary.pieces:
                keyword = max(reversed(pattern), key=len)
                own.setdefault(keyword, set()).add((pattern.index(keyword), vocabulary))
            for form, word in vocabulary.forms_of(own.keys()):
                places.setdefault(form, set()).update(own[word])
        return places

    @cached_property
    def _stems(self) -> dict[str, tuple[str, ...]]:
        return stems_by_beginning(self._keywords)

    @cached_property
    def _persons(self) -> set[str]:
        return {pattern[0] for pattern in general().patterns_of(_PERSONS) if not pattern[1:]}

    @cached_property
    def _names(self) -> set[str]:
        words = set(_WORD.findall(" ".join(set(self._texts))))
        return {fold(word)[:STEM] for word in words}
