"""A parsed sentence: its phrases, whether it is story, and how far each can be relied on."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from fightcheck.log.syntax.costs import Stage
from fightcheck.log.syntax.phrases import Phrase, parse
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.scanner import Token

Mood = Literal["fact", "hedged", "denial", "supposition"]
"""A `hedged` phrase may well be meant as a fact. A `supposition` is a wish, a plan or a memory."""

PEOPLE = ("NAME", "SELF", "YOU", "PRONOUN")
ROLLS = ("roll", "sequel", "listed", "shown")
HURTS = ("hurt", "hurt_tersely")
CLAIMS = ("won", "won_tersely", "ahead", "tie", "score", "unhurt", "out", *HURTS)
ASIDES = ("quantity", "title", "time", "band", "threshold", "epithet", "cheer", "when", "recalled")
"""Phrases that are ignored, each for the reason that is its name."""

_IN_STORY_TOO = ("lead", "speaker", "blow", *ASIDES)
_FEW_WORDS = 2
_PAUSES = frozenset(["COMMA", "AND", "VBAR", "SO"])
_DENYING = frozenset(["NEVER", "NOBODY", "SPARES"])
_SUPPOSING = frozenset(["IF", "HEDGE", "INTENT"])
_ADDED = ("PIPS", "FACE_NOUN", "SECOND", "ADDEND", "AMOUNT", "AMOUNT_OF", "AMOUNT_NOUN")


class Statement:
    """`unknown` are the places of the words that mean nothing here, and `loose` those of the tokens
    that no phrase took. It `is_wordy` when the unknown words outnumber all that was read."""

    __slots__ = (
        "_clauses",
        "classes",
        "is_wordy",
        "loose",
        "phrases",
        "tokens",
        "types",
        "unknown",
    )

    def __init__(self, tokens: Sequence[Token], stage: Stage) -> None:
        self.tokens, self.types = tokens, frozenset(token.type for token in tokens)
        self.classes = frozenset[str]().union(*(token.classes for token in tokens))
        self.phrases = min(parse(tokens, stage), key=lambda one: (_slips(one), _trails_off(one)))
        taken = {token for phrase in self.phrases for token in phrase.tokens}
        read = {
            token
            for phrase in self.phrases
            for terminal, token in phrase
            if phrase.rule not in _IN_STORY_TOO and (terminal, token.type) != ("WHO", "WORD")
        }
        self.loose = [at for at, token in enumerate(tokens) if token not in taken]
        self.unknown = [at for at, t in enumerate(tokens) if t.type == "WORD" and t not in read]
        self.is_wordy = len(self.unknown) > max(_FEW_WORDS, len(read))
        self._clauses = _clause_numbers(tokens)

    def has(self, *types: str) -> bool:
        return not self.types.isdisjoint(types)

    def says(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    def of(self, *rules: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.rule in rules]

    def before(self, phrase: Phrase) -> Token | None:
        return self.tokens[phrase.first - 1] if phrase.first else None

    def after(self, phrase: Phrase) -> Token | None:
        return self.tokens[phrase.last + 1] if phrase.last + 1 < len(self.tokens) else None

    def over(self, phrase: Phrase) -> Sequence[Token]:
        """A phrase's tokens, and those that it passed over."""
        return self.tokens[phrase.first : phrase.last + 1]

    def clause(self, phrase: Phrase) -> Sequence[Token]:
        """The tokens from the pause before a phrase to the pause after it."""
        places = self._clause(phrase)
        return self.tokens[places.start : places.stop]

    def is_whole(self, phrase: Phrase) -> bool:
        """Whether the grammar covered every word of a phrase's clause."""
        units = (at for at in self.loose if self.tokens[at].type == "UNIT")
        return not any(at in self._clause(phrase) for at in (*self.unknown, *units))

    def mood(self, phrase: Phrase) -> Mood:
        """A word of doubt in another clause, or a question mark, leaves a claim to be tried."""
        if self._is_denied(phrase):
            return "denial"
        clause = self._clause(phrase)
        supposing = [at for at in self.loose if self.tokens[at].classes & _SUPPOSING]
        conditions = [at for at in supposing if "IF" in self.tokens[at].classes]
        if any(at in clause for at in supposing) or any(at < phrase.first for at in conditions):
            return "supposition"
        turns = [at for at in self.loose if at < phrase.first and "SO" in self.tokens[at].classes]
        is_led = any(max(turns, default=-1) < at < phrase.first for at in supposing)
        return "hedged" if is_led or conditions or self.has("QUERY", "PERHAPS", "OR") else "fact"

    def _is_denied(self, phrase: Phrase) -> bool:
        """«Без» denies only the next word. A phrase that is negative itself takes a second «не»."""
        if phrase.rule == "declaration" and any("NEVER" in t.classes for t in self.over(phrase)):
            return True
        if phrase.has("NOBODY", "NEVER", "NONE") or not self.has("NOT", "NOBODY"):
            return False
        loose = ((at, self.tokens[at].classes) for at in self.loose if at in self._clause(phrase))
        return any(
            ("WITHOUT" in classes and at == phrase.first - 1)
            or ("NONE" in classes and at > phrase.last)
            or (classes & _DENYING and at <= phrase.last + 1)
            for at, classes in loose
        )

    def _clause(self, phrase: Phrase) -> range:
        clauses = self._clauses
        start = bisect_left(clauses, clauses[phrase.first])
        return range(start, bisect_right(clauses, clauses[phrase.last]))


def statement_of(lexed: Lexed, stage: Stage) -> Statement:
    return _statement(tuple(lexed.words), stage)


_statement = lru_cache(maxsize=4096)(Statement)


def _slips(phrases: Sequence[Phrase]) -> int:
    """How many sums do not add up. Only readings of equal cost are told apart by this."""
    sums = (one for one in phrases if one.rule == "roll" and one.has("ADDEND", "AMOUNT"))
    return sum(
        sum(token.value for token in one.all(*_ADDED)) not in [t.value for t in one.all("SUM")]
        for one in sums
    )


def _trails_off(phrases: Sequence[Phrase]) -> bool:
    """Whether a lead follows the last roll, and so leads to nothing."""
    return [one.rule for one in phrases[-2:]] == ["roll", "lead"]


def _clause_numbers(tokens: Sequence[Token]) -> list[int]:
    numbers, number = [], 0
    for token in tokens:
        number += bool(token.lead.strip('"«»*#№')) or not token.classes.isdisjoint(_PAUSES)
        numbers.append(number)
    return numbers
