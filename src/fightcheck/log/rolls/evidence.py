"""Tells a roll from story and chat that merely hold a number.

The plainer a part is as a roll (a sum, «выпало 7»), the more unknown words may stand around it.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.rolls.writer import RollWriter
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.numbers import is_face_noun
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import explains_total, scan

_NUMERIC = frozenset(["NUMBER", "SIGNED", "PAIR", "DIE"])
_COUNTED = ("TERM", "FIGHT", "TEAM", "UNIT", "TRAIT", "CAPTION")
_BONUS_ADDED = re.compile(
    r"NUMBER (NAME |FACE )?(COMMA )?(TOTAL )?((WITH|PLUS) (TRAIT|BONUS) (SIGNED )?(TOTAL )?NUMBER"
    r"|(TRAIT|BONUS) SIGNED COMMA (WORD |TOTAL )?NUMBER)"
)
_RECENT = 8
_FEW = 3
_WEIGHED = frozenset(["sum", "dice", "face", "total", "addend", "item", "number", "amount", "pair"])


class Evidence(Enum):
    NONE = auto()
    DOUBT = auto()
    """It looks like a roll, and cannot be taken for one."""
    ROLL = auto()


class _Place(NamedTuple):
    """A part with its neighbours in the clause."""

    before: Part | None
    part: Part
    after: Part | None

    @property
    def is_led(self) -> bool:
        """Whether a name, a purpose or «бросок» stands just before it."""
        before = self.before
        if before and before.rule == "who" and before.type == "AT":
            return False
        return bool(
            before and (before.rule in ("who", "purpose", "reroll") or before.type == "ROLL")
        )

    @property
    def is_bracketed(self) -> bool:
        """«Ясенец (9) начал с подсечки»."""
        number, before, after = self.part.tokens[0], self.before, self.after
        is_alone = number.lead == "(" and (after is None or not after.tokens[0].depth)
        return is_alone and before is not None and before.type == "NAME" and not number.is_word

    @property
    def is_spelled(self) -> bool:
        return bool(self.part.number and self.part.number.is_word)

    def counts_things(self, reading: Reading) -> bool:
        """«2 ворона», «нанёс 3 удара»."""
        after = self.after
        if after is None or after.tokens[0].lead:
            return False
        is_noun = after.type in ("KIND", "OPTION") and reading.has("WORD", "DEAL")
        return is_noun or after.type in ("WORD", "FIGHT", "ROLL", "TEAM")


def weigh(
    reading: Reading, clauses: Sequence[Clause], rolls: RollWriter, continues: bool
) -> Evidence:
    """`continues` when the sentence before held a roll, to which this one may add."""
    if (
        rolls.shown
        or reading.has("CODE", "BUTTON")
        or ("PIP" in reading.types and not reading.is_hedged)
    ):
        return Evidence.ROLL
    if "PICTURE" in reading.types and not reading.has("NUMBER", "NOT") and not reading.is_hedged:
        is_shown = reading.has("THROW", "DIE", "ROLL", "TOTAL") and reading.unknown <= 2
        return Evidence.DOUBT if is_shown else Evidence.NONE
    if _lacks_result(reading):
        return Evidence.DOUBT
    if not clauses or reading.types.isdisjoint(_NUMERIC) or _sums_up(reading, clauses[0], rolls):
        return Evidence.NONE
    is_of_bonuses = rolls.roll is None and not reading.has("NUMBER", "PAIR", "DIE", "EQUALS")
    draft = rolls.draft
    if (
        is_of_bonuses
        or _is_recalled(reading, clauses, draft)
        or _is_onlookers(reading, clauses, draft)
    ):
        return Evidence.NONE
    if "claim" in clauses[0].rules and not reading.has("EQUALS", "FACE"):
        return Evidence.NONE
    if "OR" in reading.types and ("EQUALS" not in reading.types or _offers_choice(reading)):
        is_rolled = reading.has("FACE", "DIE", "EQUALS")
        is_fact = not reading.has("IF", "HEDGE", "INTENT")
        return Evidence.DOUBT if is_rolled and is_fact else Evidence.NONE
    return _weigh_clauses(reading, clauses, rolls, continues and rolls.roll is not None)


def _weigh_clauses(
    reading: Reading, clauses: Sequence[Clause], rolls: RollWriter, is_open: bool
) -> Evidence:
    if _has_bonus_added(reading) or _has_face_named(reading, rolls.draft):
        return Evidence.ROLL
    if sum({"NAME", "NUMBER"} <= clause.types for clause in clauses) > 1:
        reading = reading._replace(unknown=max(clause.unknown for clause in clauses))
    verdict = Evidence.NONE
    is_told = rolls.draft.speaker is None and {"NAME", "EQUALS"} <= reading.types
    for clause in (c for c in clauses if _may_hold_roll(c) and (is_told or not _is_about_you(c))):
        parts = clause.parts
        for place in map(_Place, [None, *parts], parts, [*parts[1:], None]):
            if place.part.rule in _WEIGHED:
                found = _weigh_part(reading, place, rolls, is_open)
                if found is Evidence.ROLL:
                    return found
                verdict = found if found is Evidence.DOUBT else verdict
    has_sum = reading.has("EQUALS", "TOTAL") and reading.has("SIGNED", "FACE")
    has_sum = has_sum and any(p.rule in ("sum", "addend", "face") for c in clauses for p in c.parts)
    if _is_aside(rolls) or (not has_sum and _is_commentary(reading, rolls.draft)):
        return Evidence.NONE
    return Evidence.DOUBT if has_sum else verdict


def _has_bonus_added(reading: Reading) -> bool:
    """«… 7, с силой 10» and «… 7, плюс сила 3» are rolls whatever the verb is."""
    if not reading.has("TRAIT", "BONUS") or reading.has("IF", "HEDGE", "QUERY", "YOU"):
        return False
    return bool(_BONUS_ADDED.search(" ".join(token.type for token in reading.tokens)))


def _has_face_named(reading: Reading, draft: Draft) -> bool:
    """«Пришла единица, итого 5»: such a noun is a die's, if a sum goes on from it."""
    numbers = [token for token in reading.tokens if token.type == "NUMBER"]
    is_noun = len(numbers) > 1 and is_face_noun(numbers[0])
    is_summed = reading.has("TOTAL", "SIGNED", "BONUS", "TRAIT") and not reading.is_hedged
    return is_noun and is_summed and ("NAME" in reading.types or draft.speaker is not None)


def _is_commentary(reading: Reading, draft: Draft) -> bool:
    """Among rolls that are written out, a bare number beside a result only explains it."""
    actions = (draft.system.actions[id_] for t in reading.tokens for id_ in t.ids("action"))
    is_declared = any(action.timing != "roll" for action in actions)
    is_small = all(token.value <= _FEW for token in reading.tokens if token.type == "NUMBER")
    return draft.writes_faces and (
        is_small or is_declared or reading.has("COUNTER", "COMPARE", "VERSUS")
    )


def _is_onlookers(reading: Reading, clauses: Sequence[Clause], draft: Draft) -> bool:
    """One who is not fighting rolls only in a sum, or for a fighter whom he names."""
    if not (draft.is_guest and draft.writes_faces) or reading.has("EQUALS", "SIGNED", "DIE"):
        return False
    is_named = any({"NAME", "NUMBER"} <= clause.types for clause in clauses)
    return not (is_named or draft.speaker in draft.proxies)


def _is_recalled(reading: Reading, clauses: Sequence[Clause], draft: Draft) -> bool:
    """«14 на 12, так что без ран» and «атака равна 0» only talk of the round's rolls."""
    if reading.has("FACE", "DIE", "THROW", "AGAIN") or not draft.writes_faces or draft.in_table:
        return False
    rules = {rule for clause in clauses for rule in clause.rules}
    if rules & {"round", "sum"} or _has_bonus_added(reading):
        return False
    said = (t for clause in clauses if not clause.is_claim for t in clause.tokens)
    numbers = [token for token in said if token.type == "NUMBER"]
    recent = [e for e in draft.entries[-_RECENT:] if isinstance(e, OpenRoll)]
    totals = (n for roll in recent if roll.round == draft.round for n in roll.totals)
    made = {0, *totals}
    if not numbers or not all(n.value in made or (n.is_word and n.value < 3) for n in numbers):
        return False
    if reading.unknown or reading.has("VERSUS", "COMPARE", "COUNTER"):
        return True
    is_void = "KIND" in reading.types and not any(number.value for number in numbers)
    return is_void or (len(numbers) > 1 and "NAME" not in reading.types)


def _lacks_result(reading: Reading) -> bool:
    """«1d10 = ##, +3 = ??» is a roll whose numbers are lost."""
    if reading.has("NUMBER", "PAIR", "IF", "HEDGE", "INTENT"):
        return False
    if "EQUALS" not in reading.types:
        is_rolled = not reading.unknown and reading.has("FACE", "THROW", "KIND", "ROLL")
        return is_rolled and any(blot in reading.sentence.line.text for blot in (" ##", " ??"))
    is_of_bonus = any((a.type, b.type) == ("EQUALS", "SIGNED") for a, b in pairwise(reading.tokens))
    is_sum = "SIGNED" in reading.types and not reading.unknown
    return not is_of_bonus and (is_sum or reading.has("DIE", "FACE"))


def _offers_choice(reading: Reading) -> bool:
    """«4 или 7» is no roll that can be read, whatever sum follows."""
    return any((a.type, b.type) == ("OR", "NUMBER") for a, b in pairwise(reading.tokens))


def _sums_up(reading: Reading, first: Clause, rolls: RollWriter) -> bool:
    """«Вместе 16 против 9» after a whole roll is the players' reckoning, not that roll's total."""
    is_comparison = "VERSUS" in reading.types and not reading.has("SIGNED", "AGAIN")
    is_whole = rolls.roll is not None and not rolls.lacks_total and len(rolls.roll.throws) == 1
    return is_comparison and is_whole and first.rules == {"total"}


def _may_hold_roll(clause: Clause) -> bool:
    if clause.is_claim or clause.has("HEDGE", "IF"):
        return False
    if "EQUALS" in clause.types or not clause.has("NOT", "INTENT", "QUERY"):
        return True
    is_denied = any(a.type == "NOT" and b.rule == "face" for a, b in pairwise(clause.parts))
    is_written_out = "sum" in clause.rules or any(p.type == "FACE" for p in clause.of("face"))
    return is_written_out and not is_denied and "QUERY" not in clause.types


def _is_about_you(clause: Clause) -> bool:
    """«У тебя 7+3» is about the other player's roll, while «атакую тебя: 7+3» is one's own."""
    return any(
        p.type == "OWNER" or p.tokens[-1].key not in ("тебя", "тебе", "вас", "вам")
        for p in clause.parts
        if p.find("YOU")
    )


def _weigh_part(reading: Reading, place: _Place, rolls: RollWriter, is_open: bool) -> Evidence:
    part, unknown = place.part, reading.unknown
    match part.rule:
        case "sum":
            return _weigh_sum(reading, part)
        case "dice":
            is_thrown = reading.has("NUMBER", "NAME") or rolls.draft.subject is not None
            return _roll_if(is_thrown and unknown <= 3 and not reading.has("AGREE", "TERM"))
        case "face" if part.type == "FACE":
            return _roll_if(
                not place.counts_things(reading) or (unknown <= 1 and not place.is_spelled)
            )
        case "total":
            allowed = 2 if is_open or "NAME" in reading.types else 0
            is_told = unknown <= allowed and not place.counts_things(reading)
            is_told = is_told and not (rolls.is_settled and not reading.has("NAME", "KIND", "DIE"))
            return _roll_if(is_told or part.type == "RESULT")
        case "addend" | "item":
            is_bare = unknown <= 2 * ("NUMBER" in reading.types and "SIGNED" in reading.types)
            is_bare = is_bare and "NAME" not in reading.types and part.number is not None
            return _roll_if(
                is_open and is_bare and (rolls.lacks_total or "EQUALS" in reading.types)
            )
        case "pair":
            sides = [other.type for other in (place.before, place.after) if other]
            return _roll_if(not unknown and sides == ["NAME", "NAME"])
        case "amount":
            return _roll_if(place.is_led and not unknown and "TOTAL" in reading.types)
    return _weigh_number(reading, place)


def _weigh_sum(reading: Reading, part: Part) -> Evidence:
    if reading.has("EQUALS", "TOTAL") or explains_total(reading.tokens):
        return Evidence.ROLL
    is_purposed = "KIND" in reading.types and reading.unknown <= 1
    if part.tokens[1].value < 0 and reading.has("WORD", "UNIT", "TERM") and not is_purposed:
        return Evidence.NONE
    return Evidence.ROLL if reading.unknown <= 4 else Evidence.DOUBT


def _weigh_number(reading: Reading, place: _Place) -> Evidence:
    """A number with no sum and no dice is a roll only beside a name or a purpose, in few words."""
    unknown, is_face = reading.unknown, place.part.rule == "face"
    if place.is_bracketed or _earns_reroll(reading, place.part):
        return Evidence.ROLL
    if _is_graded(reading, place.part):
        return Evidence.NONE
    if place.counts_things(reading):
        is_doubtful = place.is_led and unknown == 1 and not (place.is_spelled or is_face)
        return Evidence.DOUBT if is_doubtful and "FIGHT" not in reading.types else Evidence.NONE
    if not unknown:
        if reading.has(*_COUNTED) and not (is_face or place.is_led):
            return Evidence.NONE
        if place.is_spelled and "UNIT" in reading.types:
            return Evidence.NONE
        is_among_fillers = len(reading.tokens) == 1 and len(reading.sentence.words) > 1
        is_plain = not (place.is_spelled or is_among_fillers) or _is_rolled_again(reading)
        return _roll_if(place.is_led or is_face or is_plain)
    if place.is_spelled or "UNIT" in reading.types:
        return Evidence.NONE
    if place.is_led or is_face:
        is_purposed = place.before is not None and place.before.rule == "purpose"
        if unknown <= (8 if is_purposed else 2):
            return Evidence.ROLL
        return Evidence.DOUBT if unknown <= 4 else Evidence.NONE
    is_about_roll = reading.has("ROLL", "KIND", "FACE", "THROW", "TOTAL") and unknown <= 3
    is_named = "NAME" in reading.types and unknown <= 2
    if is_named and place.after is None and ":" in place.part.tokens[0].lead:
        return Evidence.ROLL
    first, *rest = reading.tokens
    is_stranger = len(rest) == 1 and first.text.istitle() and rest[0].start > first.end
    return Evidence.DOUBT if is_about_roll or is_named or is_stranger else Evidence.NONE


def _is_graded(reading: Reading, number: Part) -> bool:
    """«У меня 4 класс», whose last word is a filler and so no token."""
    end = number.tokens[-1].end
    return reading.sentence.line.text[end : end + 6].lower() in (" класс", " урове")


def _earns_reroll(reading: Reading, number: Part) -> bool:
    """«… 10, крит!» is a roll among any words."""
    first = number.tokens[0]
    following = [
        t for t in reading.tokens[reading.tokens.index(first) + 1 :][:2] if t.type != "COMMA"
    ]
    return (
        bool(first.lead) and not first.is_word and bool(following) and following[0].type == "AGAIN"
    )


def _is_rolled_again(reading: Reading) -> bool:
    """«Десятка! Докидываю 4» opens with a face, where «десятка!» alone is only a cheer."""
    first, *others = scan(reading.sentence.line.text)
    opening = [word.type for sentence in others[:1] for word in sentence[:2]]
    return first == reading.sentence.words and opening == ["AGAIN", "NUMBER"]


def _is_aside(rolls: RollWriter) -> bool:
    """Numbers in the words after a roll that the forum made are a remark or a signature."""
    roll = rolls.roll
    return roll is not None and roll.origin != "typed" and roll.turn == rolls.draft.turn


def _roll_if(condition: bool) -> Evidence:
    return Evidence.ROLL if condition else Evidence.NONE
