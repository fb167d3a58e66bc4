"""Tells a roll from story and chat that merely hold a number."""

from collections.abc import Sequence
from enum import Enum, auto

from fightcheck.log.parts import Part
from fightcheck.log.reading import Clause, Reading
from fightcheck.log.rolls import RollWriter

_NUMERIC = frozenset(["NUMBER", "SIGNED", "PAIR", "DIE", "CODE", "BUTTON"])


class Evidence(Enum):
    NONE = auto()
    DOUBT = auto()
    """It looks like a roll, and cannot be taken for one."""
    ROLL = auto()


def weigh(
    reading: Reading, clauses: Sequence[Clause], rolls: RollWriter, continues: bool
) -> Evidence:
    """`continues` when the sentence before held a roll, to which this one may add."""
    types = reading.types
    if rolls.shown or "CODE" in types or "BUTTON" in types:
        return Evidence.ROLL
    if types.isdisjoint(_NUMERIC):
        return Evidence.NONE
    found = {
        _weigh_clause(reading, clause, rolls, continues)
        for clause in clauses
        if "claim" not in clause.rules and "count" not in clause.rules
    }
    if (
        "claim" in clauses[0].rules and "EQUALS" not in types and "FACE" not in types
        if clauses
        else False
    ):
        return Evidence.NONE
    if Evidence.DOUBT in found and Evidence.ROLL not in found:
        return Evidence.DOUBT
    if Evidence.ROLL in found:
        return Evidence.ROLL
    has_sum = "EQUALS" in types and any("sum" in clause.rules for clause in clauses)
    return Evidence.DOUBT if has_sum and not _is_aside(rolls) else Evidence.NONE


def _weigh_clause(reading: Reading, clause: Clause, rolls: RollWriter, continues: bool) -> Evidence:
    if not clause.types.isdisjoint(["HEDGE", "IF", "YOU"]) or (
        "NOT" in clause.types and "sum" not in clause.rules
    ):
        return Evidence.NONE
    if "QUERY" in clause.types and "EQUALS" not in clause.types:
        return Evidence.NONE
    best = Evidence.NONE
    for at, part in enumerate(clause.parts):
        before = clause.parts[at - 1] if at else None
        after = clause.parts[at + 1] if at + 1 < len(clause.parts) else None
        evidence = _weigh_part(reading, part, before, after, rolls, continues)
        if evidence is Evidence.ROLL:
            return evidence
        best = evidence if evidence is Evidence.DOUBT else best
    return best


def _weigh_part(
    reading: Reading,
    part: Part,
    before: Part | None,
    after: Part | None,
    rolls: RollWriter,
    continues: bool,
) -> Evidence:
    is_open = continues and rolls.roll is not None
    counts_things = after is not None and after.rule == "prose" and not after.tokens[0].lead
    match part.rule:
        case "sum":
            is_range = (
                part.tokens[1].value < 0
                and "EQUALS" not in reading.types
                and "TOTAL" not in reading.types
            )
            is_range = (
                is_range
                and ("KIND" not in reading.types or reading.unknown > 1)
                and (reading.unknown > 0 or "UNIT" in reading.types or "TERM" in reading.types)
            )
            is_chat = "EQUALS" not in reading.types and reading.unknown > 4
            return Evidence.NONE if is_range else Evidence.DOUBT if is_chat else Evidence.ROLL
        case "dice":
            return _roll_if(
                reading.unknown <= 3
                and "AGREE" not in reading.types
                and "TERM" not in reading.types
                and (part.type == "DIE" or "NUMBER" in reading.types)
            )
        case "face" if part.type == "FACE":
            is_spelled = part.tokens[-1].is_word
            return _roll_if(not counts_things or (reading.unknown <= 1 and not is_spelled))
        case "total" if part.type == "RESULT":
            return Evidence.ROLL
        case "total":
            return _roll_if(
                not counts_things
                and reading.unknown <= (2 if is_open or "NAME" in reading.types else 0)
            )
        case "addend" | "item" if part.number:
            throw = rolls.roll.throws[-1] if rolls.roll else None
            has_room = throw is not None and (
                throw.total is None or not throw.faces or "EQUALS" in reading.types
            )
            return _roll_if(
                is_open and has_room and not reading.unknown and "NAME" not in reading.types
            )
        case "face" | "number" | "amount":
            return _weigh_number(reading, part, before, counts_things)
        case "pair":
            return _roll_if(
                not reading.unknown
                and before is not None
                and after is not None
                and before.type == after.type == "NAME"
            )
    return Evidence.NONE


def _weigh_number(
    reading: Reading, part: Part, before: Part | None, counts_things: bool
) -> Evidence:
    """A number with no sum and no dice is a roll only beside a name or a purpose, in few words."""
    is_spelled = part.tokens[-1].is_word and part.rule != "amount"
    is_led = before is not None and (
        before.rule in ("who", "purpose", "reroll") or before.type == "ROLL"
    )
    if part.rule == "amount":
        return _roll_if(is_led and not reading.unknown and "TOTAL" in reading.types)
    if counts_things:
        return (
            Evidence.DOUBT
            if is_led and reading.unknown == 1 and not is_spelled and part.rule == "number"
            else Evidence.NONE
        )
    if reading.unknown == 0:
        is_bare = (
            len(reading.sentence.words) > len(reading.tokens)
            and not is_led
            and part.rule == "number"
        )
        return _roll_if(
            not (is_spelled and not is_led and part.rule == "number")
            and "TERM" not in reading.types
            and not (is_bare and len(reading.tokens) == 1)
            and "FIGHT" not in reading.types
        )
    if is_spelled:
        return Evidence.NONE
    if is_led or part.rule == "face":
        is_purposed = before is not None and before.rule == "purpose"
        return (
            Evidence.ROLL
            if reading.unknown <= 2 or (is_purposed and reading.unknown <= 8)
            else Evidence.DOUBT
            if reading.unknown <= 4
            else Evidence.NONE
        )
    is_about_roll = not reading.types.isdisjoint(["ROLL", "KIND", "FACE", "THROW", "TOTAL"])
    is_named = "NAME" in reading.types and reading.unknown <= 2
    return Evidence.DOUBT if (is_about_roll and reading.unknown <= 3) or is_named else Evidence.NONE


def _is_aside(rolls: RollWriter) -> bool:
    """A sum in the words after a roll that the forum made is a remark or a signature."""
    roll = rolls.roll
    return roll is not None and roll.origin != "typed" and roll.turn == rolls.draft.turn


def _roll_if(condition: bool) -> Evidence:
    return Evidence.ROLL if condition else Evidence.NONE
