"""The clauses of a sentence that may tell a result, and where what they tell is put."""

from fightcheck.log.claims.parties import unlabelled
from fightcheck.log.draft import Draft
from fightcheck.log.record import Change, Claim, Hint
from fightcheck.log.words.clauses import VALUES
from fightcheck.log.words.reading import Reading

TERSE = 3
SHORT = 6
"""The most unknown words in a clause that is sure, and in a sentence that is a record."""
_OF_NO_RESULT = ("IDLE", "JOIN", "LEAVE", "ACTION", "FORFEIT")


class Telling:
    """It `is_record` when it is short and no part of a paragraph, and so is hardly story."""

    def __init__(self, draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
        self.draft, self.reading, self.round, self.rolled = draft, reading, round_, rolled
        self.clauses = [
            clause
            for clause in reading.clauses
            if not (clause.hedged or clause.has(*_OF_NO_RESULT))
            and not (rolled and (clause.rules & VALUES or clause.tokens[-1].depth))
        ]
        self.tokens = unlabelled([token for clause in self.clauses for token in clause.tokens])
        self.span = reading.sentence.span()
        self.is_record = reading.unknown <= SHORT and reading.sentence.stands_apart

    def change(self, fighter: str | None, counters: tuple[str, ...], amount: int | None) -> Change:
        return Change(self.span, self.round, fighter, counters, amount)

    def claim(self, *senses: Claim, is_sure: bool) -> bool:
        """Notes the first sense as a claim, or all of them as a hint. Always true."""
        if is_sure and self.is_record:
            self.draft.entries.append(senses[0])
        else:
            self.draft.hints.append(Hint(self.span, senses))
        return True
