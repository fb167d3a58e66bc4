"""Follows which round a sentence is in, or speaks of."""

from collections.abc import Callable, Sequence

from fightcheck.log.cast import sheets
from fightcheck.log.rolls.feeding import Feeder
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading

_SHORT_LINE = 30


class RoundReader:
    """`end_line` closes the line's rolls, for a mark that stands in the middle of it."""

    def __init__(self, feeder: Feeder, end_line: Callable[[], None]) -> None:
        self.steps_are_rounds = True
        self._feeder, self._rolls, self._end_line = feeder, feeder.rolls, end_line

    def take(self, reading: Reading) -> tuple[Sequence[Part], int | None]:
        """A round's mark starts that round, or only dates the sentence: «Тень взяла 2 раунд»."""
        draft, parts = self._rolls.draft, reading.parts
        if not reading.has("ROUND", "STEP"):
            if draft.round is None or not _counts_on(reading, draft.round):
                return parts, draft.round
            self._enter(draft.round + 1)
            return (), draft.round
        mark = next((part for part in parts if part.rule == "round"), None)
        if mark is None:
            return parts, draft.round
        if "OVER" in reading.types and not reading.has("EQUALS", "NAME"):
            return parts, mark.ordinal
        if mark is parts[0]:
            self._end_line()
        rest = [part for part in parts if part is not mark]
        if mark in reading.clauses[-1].parts and _is_heading_on(reading):
            return rest, draft.round
        has_roll = reading.has("EQUALS", "CODE", "DIE", "FACE") or self._rolls.shown
        if mark.type == "STEP":
            is_terse = has_roll or reading.unknown <= 2
            if self.steps_are_rounds and is_terse and not sheets.is_sheet(reading, rest, draft):
                self._enter(mark.ordinal)
            return rest, draft.round
        is_set_off = mark is parts[0] and (
            mark.type == "ROUND" or bool(rest and rest[0].tokens[0].lead)
        )
        is_bare = reading.unknown <= 1 and not reading.is_hedged and "NAME" not in reading.types
        if has_roll or is_set_off or is_bare or (mark is parts[0] and not reading.unknown):
            goes_on = reading.unknown > 0 or any(part.number for part in rest)
            is_own = has_roll or (goes_on and "NAME" not in reading.types)
            self._enter(mark.ordinal, keeps_subject=is_own and draft.speaker is not None)
        return rest if has_roll or not rest else parts, mark.ordinal

    def _enter(self, number: int, keeps_subject: bool = False) -> None:
        draft, rolls = self._rolls.draft, self._rolls
        if rolls.shown and rolls.roll:
            draft.round = rolls.roll.round = number
        elif number != draft.round:
            draft.enter_round(number)
            rolls.close()
            if draft.sentence.author is None and not (keeps_subject or self._feeder.has_subject):
                draft.narrator = draft.speaker or draft.narrator
                draft.subject = draft.speaker = None


def _is_heading_on(reading: Reading) -> bool:
    """In «никто не ранен, идём на второй круг» the result is not that of the round named."""
    *results, last = reading.clauses
    is_ahead = last.has("AT", "FOR") and not (last.is_claim or last.has("NAME", "EQUALS"))
    return is_ahead and any(clause.is_claim for clause in results)


def _counts_on(reading: Reading, round_: int) -> bool:
    """«Дальше четвёртый» and «Пятый, решающий!» start the next round, on a line of their own."""
    ordinals = [token.value for token in reading.tokens if token.type == "ORDINAL"]
    is_bare = reading.types <= {"ORDINAL", "WORD", "COMMA", "AND"} and reading.unknown <= 1
    is_alone = len(reading.sentence.line.text) < _SHORT_LINE
    return is_bare and is_alone and ordinals == [round_ + 1]
