"""The ledger: nothing passes unread.

Outside story, every number and every word of result must have become an entry or been ignored for a
named reason. A short line that joins a fighter to such a word must have been tried against the
fight. Whatever the rest of the reader did, what is left over here is a doubt.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile

from fightcheck.log.record import Mark, Remark, Role
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.words.scanner import Token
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
        self._owed: list[tuple[Sentence, Sequence[Token]]] = []
        self._untried: list[Span] = []

    def charge(self, sentence: Sentence, tokens: Sequence[Token]) -> None:
        """Holds a sentence that is no story to account."""
        self._owed.append((sentence, tokens))

    def expect_claim(self, sentence: Sentence, statement: Statement) -> None:
        """Looks over a line that has just been read, for a claim that nothing came of."""
        if statement.says(*_CLAIMING) and statement.has("NAME"):
            span = sentence.span()
            own = takewhile(lambda mark: mark.span.start >= span.start, reversed(self.marks))
            idle = (
                mark.role in ("ignored", "round") and mark.rule not in _NO_CLAIM for mark in own
            )
            if all(idle) and _joins_name_to_result(statement):
                self._untried.append(span)
                self.enter(span, "doubt", "unread-claim")

    def enter(self, span: Span, role: Role, rule: str, sure: bool = True) -> None:
        self.marks.append(Mark(span, role, rule, sure))

    def doubts(self) -> Iterator[Remark]:
        """One for each sentence that has something left over."""
        yield from (Remark("unread", Message("log.unread-claim"), span) for span in self._untried)
        spans = sorted(mark.span for mark in self.marks)
        starts = [span.start for span in spans]
        reach = list(accumulate((span.end for span in spans), max))
        for sentence, tokens in self._owed:
            left = []
            for token in _to_be_read(tokens):
                start = sentence.line.offset(token.start)
                if not (at := bisect_right(starts, start)) or reach[at - 1] <= start:
                    left.append(token)
            if left:
                is_number = any(token.classes & NUMBERS for token in left)
                key = "unread" if is_number else "unread-claim"
                self.enter(sentence.span(left[0], left[-1]), "doubt", key)
                yield Remark("unread", Message(f"log.{key}"), sentence.span())


def _joins_name_to_result(statement: Statement) -> bool:
    """Among many unknown words it takes a term of the game, and an epithet is never a result."""
    is_named = any("SPEAKER" not in name.classes for name in statement.names)
    epithets = {token for phrase in statement.of("epithet") for token in phrase.tokens}
    is_told = any(t.classes & _CLAIMING and t not in epithets for t in statement.tokens)
    is_of_the_game = statement.says("ROUNDS", "POINT") or not statement.is_prose
    return is_named and is_told and is_of_the_game and not statement.of("declaration")


def _to_be_read(tokens: Sequence[Token]) -> list[Token]:
    """A number in words that no phrase took is a figure of speech: «один за другим»."""
    counted = [token for token in tokens if not token.classes.isdisjoint(_COUNTED)]
    return [token for token in counted if not token.is_word or token.classes & RESULTS]
