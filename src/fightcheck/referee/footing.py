"""Weighs what each error rests on. One that rests on something uncertain is only a doubt."""

from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple

from fightcheck.messages import Message
from fightcheck.referee.faults import Fault
from fightcheck.referee.readings import Reading
from fightcheck.span import Span
from fightcheck.verdict import SEVERITIES, Question

_UNSETTLING = frozenset({"unread", "unclear-name", "missing-posts", "missing-roll"})
"""After the reader's remarks of these codes, the fight may have gone otherwise than understood."""
_OF_ONE_ROLL = frozenset({"bad-sum", "wrong-die", "bad-code"})
"""Errors that nothing outside their own roll bears on."""
_SURE_IN_ANY_CODE = frozenset({"bad-code", "wrong-die", "wrong-bonus"})
"""A dice code's count, sides and bonus do not depend on the forum's scheme."""


class Footing(NamedTuple):
    """Something uncertain, and the question that settles it.

    Where the `others` are all the other ways to read it, an error rests on it unless each of them
    has that error too. Otherwise whatever stands at its `spans`, or follows from that, rests on it.
    """

    question: Question | None
    spans: Sequence[Span] = ()
    others: Sequence[Reading] = ()
    spares: Collection[str] = ()
    """The codes that hold in the rolls at `spans`, however it is settled."""


def weigh(reading: Reading, footings: Sequence[Footing]) -> None:
    audit, record = reading.audit, reading.audit.record
    errors = [f for f in audit.faults if SEVERITIES[f.code] == "error" and not f.doubtful]
    if not errors:
        return
    assumed = [roll.span for roll in record.rolls if roll.origin == "assumed"]
    codes = Footing(Question("dice_codes"), assumed, spares=_SURE_IN_ANY_CODE)
    for footing in [*footings, codes]:
        for fault in resting_on(footing, reading, errors):
            _hedge(fault, footing.question)
    for remark in record.remarks:
        if remark.code in _UNSETTLING:
            audit.unsettle(remark.span.start)
    for fault in errors if (start := audit.unsettled_from) is not None else ():
        if fault.on_history and (
            not (fault.round and fault.span) or (start or 0) <= fault.span.end
        ):
            _hedge(fault, None)


def resting_on(footing: Footing, reading: Reading, faults: Sequence[Fault]) -> list[Fault]:
    if footing.others:
        found = [{_mark(f) for f in other.audit.faults} for other in footing.others]
        return [fault for fault in faults if not all(_mark(fault) in marks for marks in found)]
    if not footing.spans:
        return []
    start, rounds = min(footing.spans).start, reading.audit.rounds
    rolls = [(p.number, each.roll) for p in rounds for each in p.reckonings if each.roll]
    first = next((number for number, roll in rolls if start < roll.span.end), inf)
    guessed = {roll.fighter for _, roll in rolls if _is_among(roll.span, footing.spans)}

    def rests(fault: Fault) -> bool:
        number = fault.round or inf
        if fault.code in footing.spares:
            return fault.on_history and first < number
        if fault.span and _is_among(fault.span, footing.spans):
            return True
        by_his_rolls = fault.fighter in guessed and reading.fits[fault.fighter or ""].bases
        follows = first <= number or (fault.span is not None and start <= fault.span.start)
        return fault.code not in _OF_ONE_ROLL and (follows or bool(by_his_rolls))

    return list(filter(rests, faults))


def _hedge(fault: Fault, question: Question | None) -> None:
    if not fault.doubtful:
        fault.doubtful, fault.message = True, Message("referee.doubtful", text=fault.message)
    fault.question = fault.question or question


def _mark(fault: Fault) -> tuple[str, Span | None, str | None]:
    return fault.code, fault.span, fault.fighter


def _is_among(span: Span, spans: Sequence[Span]) -> bool:
    return any(each.start < span.end and span.start < each.end for each in spans)
