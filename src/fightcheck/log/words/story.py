"""Tells, before any scanning, which sentences of a paragraph are only story.

Nearly all of a real post is, so this has to be cheap: it looks each distinct word up once.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from fightcheck.log.words.index import Pattern
from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import STEM, Vocabulary, general, stems_by_beginning

PARAGRAPH = 110
"""A line of this many characters is a paragraph."""
_SENTENCE = re.compile(r"[^.!?…]++[.!?…]*+")
_WORD = re.compile(r"[^\W_]++")
_TECHNICAL = re.compile(r"[\d(\[|\t]")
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
_PERSONS = frozenset(["SELF", "YOU"])
_CLOSE = 4
_TERSE = 5


def may_hold_names(line: str) -> bool:
    return len(line) < PARAGRAPH or bool(_TECHNICAL.search(line))


class Sieve:
    """`texts` hold the names that fighters may go by: authors, and lines with rolls or sheets."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[str]) -> None:
        self._vocabularies, self._texts = (general(), vocabulary), texts
        self._seen: set[str] = set()
        self._suspects: set[str] = set()
        self._offsets: dict[str, set[int]] = {}
        """How far into an entry each keyword that has been met may stand."""

    def without_story(self, text: str, keeps_subjects: bool) -> str:
        """The paragraph with its story blanked out. `keeps_subjects` spares each first word."""
        kept = ""
        for match in _SENTENCE.finditer(text):
            sentence = match[0]
            if not (_TECHNICAL.search(sentence) or self._tells(sentence)):
                opening = _OPENING.match(sentence) if keeps_subjects else None
                if opening is None:
                    continue
                if opening.end() < len(sentence) - 1:
                    sentence = f"{opening[0].ljust(len(sentence) - 1)}{sentence[-1]}"
            kept = kept.ljust(match.start()) + sentence
        return kept.rstrip()

    def _tells(self, sentence: str) -> bool:
        folded = fold(sentence)
        chunks = folded.split()
        if not self._seen.issuperset(chunks):
            self._look_up(set(chunks) - self._seen)
        if self._suspects.isdisjoint(chunks):
            return False
        keys, pieces = _WORD.findall(folded), set()
        for at, pattern, terminals in self._entries(keys):
            if not terminals.isdisjoint(_OF_THE_GAME):
                return True
            if not terminals.isdisjoint(_OF_A_FIGHTER) and self._is_of_fighter(sentence, at):
                return True
            if pattern in self._vocabularies[1].pieces:
                pieces.add(pattern)
        return len(pieces) > 1 and any(
            all(not piece.isdisjoint(pieces) for piece in compound.pieces)
            for compound in self._vocabularies[1].compounds
        )

    def _entries(self, keys: list[str]) -> Iterator[tuple[int, Pattern, set[str]]]:
        """The entries that hold a keyword, each with its place."""
        found = [(at, key) for at, key in enumerate(keys) if key in self._offsets]
        for at in {
            at - offset for at, key in found for offset in self._offsets[key] if offset <= at
        }:
            for vocabulary in self._vocabularies:
                for pattern, meanings in vocabulary.matches(keys, at):
                    yield at, pattern, {meaning.terminal for meaning in meanings}

    def _is_of_fighter(self, sentence: str, at: int) -> bool:
        """Whether a fighter may be named near a word, or the sentence is too short to be story."""
        words = _WORD.findall(sentence)
        if len(words) <= _TERSE or words[0].islower():
            return True
        return any(map(self._may_be_fighter, words[max(0, at - _CLOSE) : at + _CLOSE + 2]))

    def _may_be_fighter(self, word: str) -> bool:
        key = fold(word)
        return key in self._persons or (word[0].isupper() and key[:STEM] in self._names)

    def _look_up(self, chunks: set[str]) -> None:
        """Notes which of these words, with the marks around them, hold a keyword."""
        self._seen |= chunks
        keywords, stems = self._keywords, self._stems
        for chunk in chunks:
            for key in [chunk] if chunk.isalpha() else _WORD.findall(chunk):
                own = stems.get(key[:STEM], stems[""])
                if key in keywords or key.startswith(own):
                    forms = [key, *(f"{stem}*" for stem in own if key.startswith(stem))]
                    self._offsets[key] = {at for form in forms for at in keywords.get(form, ())}
                    self._suspects.add(chunk)

    @cached_property
    def _keywords(self) -> dict[str, set[int]]:
        """The longest word of each entry that matters, in each form, with its places in entries."""
        places: dict[str, set[int]] = {}
        for vocabulary in self._vocabularies:
            own: dict[str, set[int]] = {}
            for pattern in vocabulary.patterns_of(_OF_THE_GAME | _OF_A_FIGHTER) | vocabulary.pieces:
                keyword = max(reversed(pattern), key=len)
                own.setdefault(keyword, set()).add(pattern.index(keyword))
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
        words = {word for text in self._texts for word in _WORD.findall(text)}
        return {fold(word)[:STEM] for word in words}
