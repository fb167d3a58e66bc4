"""The ledger: nothing passes unread.

Outside story, every number and every word of result must have become an entry or been ignored for a
named reason. A short line that joins a fighter to such a word must have been tried against the
fight. Whatever the rest of the reader did, what is left over here is a doubt.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from fightcheck.log.record import Mark, Remark, Role
from fightcheck.log.syntax.statement import Cover, Statement
from fightcheck.log.words.sentences import Sentence
from fightcheck.messages import Message
from fightcheck.span import Span

NUMBERS = frozenset(["NUMBER", "ADDEND", "PAIR", "CODE", "TIMES"])
RESULTS = frozenset(
    {"WINS", "WINNER", "VICTORY", "LOSES", "DEFEAT", "TIE", "OUT", "POINT", "COUNTER", "WOUNDS"}
    | {"UNHURT", "OUTCOME", "FORFEIT"}
)
_COUNTED = NUMBERS | RESULTS
_CLAIMING = RESULTS | {"SCORED"}
_NO_CLAIM = ("supposition", "no-score", "recalled", "cheer")
"""The reasons for which a name beside a word of result claims nothing."""


class Ledger:
    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self._owed: list[tuple[Sentence, Statement]] = []
        self._untried: list[Span] = []

    def charge(self, sentence: Sentence, statement: Statement) -> None:
        """Holds a sentence that is no story to account."""
        self._owed.append((sentence, statement))

    def expect_claim(self, sentence: Sentence) -> None:
        """Doubts a sentence that has just been read, unless a claim came of it or none could."""
        start = sentence.line.offset(sentence.words[0].start)
        for mark in reversed(self.marks):
            if mark.span.start < start:
                break
            if mark.role not in ("ignored", "round") or mark.rule in _NO_CLAIM:
                return
        self._untried.append(sentence.span())
        self.enter(sentence.span(), "doubt", "unread-claim")

    def enter(self, span: Span, role: Role, rule: str, sure: bool = True) -> None:
        self.marks.append(Mark(span, role, rule, sure))

    def doubts(self) -> Iterator[Remark]:
        """One for each sentence that has something left over."""
        yield from (Remark("unread", Message("log.unread-claim"), span) for span in self._untried)
        spans = sorted([mark.span for mark in self.marks])
        starts = [start for start, _ in spans]
        reach = list(accumulate([end for _, end in spans], max))
        for sentence, statement in self._owed:
            left = []
            for place in _to_be_read(statement.cover):
                token = statement.tokens[place]
                start = sentence.line.offset(token.start)
                if not (at := bisect_right(starts, start)) or reach[at - 1] <= start:
                    left.append(token)
            if left:
                is_number = any(token.classes & NUMBERS for token in left)
                key = "unread" if is_number else "unread-claim"
                self.enter(sentence.span(left[0], left[-1]), "doubt", key)
                yield Remark("unread", Message(f"log.{key}"), sentence.span())


@lru_cache(maxsize=4096)
def joins_name_to_result(cover: Cover) -> bool:
    """Among many unknown words it takes a term of the game, and an epithet is never a result."""
    is_named = any(form.type == "NAME" and "SPEAKER" not in form.classes for form in cover.forms)
    epithets = {at for one in cover.layouts if one.rule == "epithet" for at in one.places}
    results = {at for at, form in enumerate(cover.forms) if form.classes & _CLAIMING} - epithets
    is_of_the_game = not (cover.is_prose and cover.classes.isdisjoint(["ROUNDS", "POINT"]))
    return is_named and bool(results) and is_of_the_game and "declaration" not in cover.rules


@lru_cache(maxsize=4096)
def _to_be_read(cover: Cover) -> list[int]:
    """A number in words that no phrase took is a figure of speech: «один за другим»."""
    return [
        at
        for at, form in enumerate(cover.forms)
        if form.classes & (RESULTS if form.is_word else _COUNTED)
    ]
