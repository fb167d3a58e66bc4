"""Tells, before any scanning, which sentences of a paragraph are only story.

Nearly all of a real post is, so this has to be cheap: it looks only for keywords.
"""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from fightcheck.log.words.index import STEM, Pattern
from fightcheck.log.words.keywords import Found, Keywords, entries_in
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


def may_hold_names(line: str) -> bool:
    return len(line) < PARAGRAPH or bool(_TECHNICAL.search(line))


class Sieve:
    """`texts` hold the names that fighters may go by: authors, and lines with rolls or sheets."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[str]) -> None:
        self._vocabulary, self._texts = vocabulary, texts

    def without_story(self, text: str, keeps_subjects: bool) -> str:
        """The paragraph with its story blanked out. `keeps_subjects` spares each first word."""
        sentences, has_technical = _SENTENCE.findall(text), _TECHNICAL.search(text)
        keys = list(map(_keys, sentences))
        found = _keywords(self._vocabulary).among(keys)
        kept, end = "", 0
        for sentence, own in zip(sentences, keys, strict=True):
            start, end = end, end + len(sentence)
            is_told = not found.keys().isdisjoint(own) and self._tells(sentence, own, found)
            if is_told or (has_technical and _TECHNICAL.search(sentence)):
                kept = kept.ljust(start) + sentence
            elif keeps_subjects and (opening := _OPENING.match(sentence[:-1])):
                kept = (kept.ljust(start) + opening[0]).ljust(end - 1) + sentence[-1]
        return kept.rstrip()

    def _tells(self, sentence: str, keys: list[str], found: Found) -> bool:
        pieces: set[Pattern] = set()
        for at, (pattern, _, terminals, _) in entries_in(keys, found):
            if not terminals.isdisjoint(_OF_THE_GAME):
                return True
            if not terminals.isdisjoint(_OF_A_FIGHTER) and self._is_of_fighter(sentence, keys, at):
                return True
            if pattern in self._vocabulary.pieces:
                pieces.add(pattern)
        return len(pieces) > 1 and self._vocabulary.make_compound(frozenset(pieces))

    def _is_of_fighter(self, sentence: str, keys: list[str], at: int) -> bool:
        """Whether a fighter may be named near a word, or the sentence is too short to be story."""
        near = slice(max(0, at - _CLOSE), at + _CLOSE + 2)
        if len(keys) <= _TERSE or not self._persons.isdisjoint(keys[near]):
            return True
        text = sentence.lstrip()
        if text[0].isupper() and text[1:].islower():  # Only its first word can be a name.
            return near.start == 0 and keys[0][:STEM] in self._names
        written = _WORD.findall(sentence)
        pairs = zip(keys[near], written[near], strict=False)
        titled = [key[:STEM] for key, word in pairs if word[0].isupper()]
        return written[0].islower() or not self._names.isdisjoint(titled)

    @cached_property
    def _persons(self) -> set[str]:
        return {pattern[0] for pattern in general().patterns_of(_PERSONS) if not pattern[1:]}

    @cached_property
    def _names(self) -> set[str]:
        words = set(_WORD.findall(" ".join(set(self._texts))))
        return {fold(word)[:STEM] for word in words}


@lru_cache(maxsize=16)
def _keywords(vocabulary: Vocabulary) -> Keywords:
    return Keywords(TELLING, general(), vocabulary)


def _keys(sentence: str) -> list[str]:
    """Its folded words. Most sentences have only the usual marks, and splitting is far faster."""
    chunks = fold(sentence).rstrip(".!?…").replace(",", " ").replace("—", " ").split()
    return chunks if "".join(chunks).isalpha() else _WORD.findall(" ".join(chunks))
