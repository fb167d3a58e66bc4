"""Tells, before any scanning, which sentences of a paragraph are only story.

Nearly all of a real post is, so this has to be cheap: it looks each distinct word up once.
"""

import re

from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import Vocabulary, general

PARAGRAPH = 110
"""A line of this many characters is a paragraph."""
_SENTENCE = re.compile(r"[^.!?…]++[.!?…]*+")
_WORD = re.compile(r"[^\W_]++")
_TECHNICAL = re.compile(r"[\d(\[|\t]")
_OPENING = re.compile(r"\W*+(?:\w++\W*+){1,4}")
_TELLING = frozenset(
    {"WINS", "WINNER", "VICTORY", "LOSES", "DEFEAT", "TIE", "OUT", "UNHURT", "MISS", "FORFEIT"}
    | {"ROUNDS", "SCORED", "JOIN", "LEAVE", "VERSUS", "FACE", "FACE_NOUN", "AGAIN", "TOTAL"}
    | {"COUNTER", "POINT", "ACTION", "OUTCOME", "HIT", "DODGE", "FLAG_TERM", "OPTION", "PICTURE"}
)


class Sieve:
    """Sorts words: those that tell of the game alone, those that do with others, the rest."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabularies = general(), vocabulary
        self._seen: set[str] = set()
        self._telling: set[str] = set()
        self._opening: set[str] = set()

    def without_story(self, text: str, keeps_subjects: bool) -> str:
        """The paragraph with its story blanked out. `keeps_subjects` spares each first word."""
        pieces = []
        for match in _SENTENCE.finditer(text):
            sentence = match[0]
            if not (_TECHNICAL.search(sentence) or self._tells(_WORD.findall(sentence.lower()))):
                opening = _OPENING.match(sentence) if keeps_subjects else None
                if opening is None:
                    continue
                if opening.end() < len(sentence) - 1:
                    sentence = f"{opening[0].ljust(len(sentence) - 1)}{sentence[-1]}"
            pieces.append((match.start(), sentence))
        kept = ""
        for start, sentence in pieces:
            kept = kept.ljust(start) + sentence
        return kept.rstrip()

    def _tells(self, words: list[str]) -> bool:
        if not self._seen.issuperset(words):
            for word in set(words) - self._seen:
                self._sort(word)
        if not self._telling.isdisjoint(words):
            return True
        if self._opening.isdisjoint(words):
            return False
        keys = [fold(word) for word in words]
        places = [at for at, word in enumerate(words) if word in self._opening]
        pieces = set()
        for at in places:
            for vocabulary in self._vocabularies:
                for match in vocabulary.matches(keys, at):
                    if any(meaning.terminal in _TELLING for meaning in match.meanings):
                        return True
                    pieces.add(match.pattern)
        return len(pieces) > 1 and any(
            all(not piece.isdisjoint(pieces) for piece in compound.pieces)
            for compound in self._vocabularies[1].compounds
        )

    def _sort(self, word: str) -> None:
        self._seen.add(word)
        key = fold(word)
        for vocabulary in self._vocabularies:
            for match in vocabulary.starting(key):
                is_telling = any(meaning.terminal in _TELLING for meaning in match.meanings)
                if is_telling and len(match.pattern) == 1:
                    self._telling.add(word)
                elif is_telling or match.pattern in vocabulary.pieces:
                    self._opening.add(word)
