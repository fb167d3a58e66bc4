"""Tries the other ways in which a thread can be read before anything is called an error.

No rule has code of its own here: the fight is replayed under another sheet, another round for a
declaration, or another ruling, and the errors are compared.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fightcheck.log.record import Record
from fightcheck.messages import Message
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit
from fightcheck.referee.faults import Fault
from fightcheck.referee.sheet_faults import sheet_faults
from fightcheck.referee.sheets import Fit, audit_with_sheets
from fightcheck.rules.model import Sheet
from fightcheck.verdict import SEVERITIES, Question

_MOST_TRIES = 16


class Reading(NamedTuple):
    audit: Audit
    fits: Mapping[str, Fit]
    chosen: Mapping[str, Sheet]

    def errors(self) -> list[Fault]:
        return [fault for fault in self.audit.faults if SEVERITIES[fault.code] == "error"]

    def troubles(self) -> int:
        return len(self.errors()) + sum(f.code == "missing-roll" for f in self.audit.faults)

    def cures(self, other: "Reading") -> bool:
        """It is free of some of the other's errors, and has no new ones, nor more left unknown."""
        mine, theirs = ({(f.code, f.fighter) for f in each.errors()} for each in (self, other))
        known = other.audit.versions.lost or not self.audit.versions.lost
        return known and mine <= theirs and self.troubles() < other.troubles()


def best_reading(record: Record, fixed: Mapping[str, str]) -> Reading:
    """The reading that the thread follows, with a finding for each open ruling that matters."""
    reading, notes = _benefit_of_the_doubt(_read(record, fixed, {}, {})), []
    for ruling in record.system.rulings.values():
        if ruling.id in fixed or ruling.id not in reading.audit.setup.consulted:
            continue
        audit, values = reading.audit, list(ruling.readings)[1:]
        rulings, moves = audit.assumptions.rulings, audit.assumptions.moves
        others = [_read(record, {**rulings, ruling.id: v}, reading.chosen, moves) for v in values]
        best = min(others, key=Reading.troubles)
        if best.cures(reading) and len(best.errors()) < len(reading.errors()):
            notes.append(_disputed(ruling.id, reading, best))
            reading = best
        else:
            results = audit.versions.results()
            differing = [each for each in others if each.audit.versions.results() != results]
            notes += [_other_reading(ruling.id, each) for each in differing[:1]]
    reading.audit.faults += notes
    return reading


def _read(
    record: Record,
    rulings: Mapping[str, str],
    chosen: Mapping[str, Sheet],
    moves: Mapping[int, int],
) -> Reading:
    audit, fits = audit_with_sheets(record, rulings, chosen, moves)
    audit.faults += sheet_faults(audit, fits)
    return Reading(audit, fits, chosen)


def _benefit_of_the_doubt(reading: Reading) -> Reading:
    """Where sheets fit equally, or a declaration fits two rounds, the players get their way."""
    tries = _MOST_TRIES
    while reading.troubles():
        for other in _variants(reading):
            tries -= 1
            if other.cures(reading) or not tries:
                break
        else:
            break
        reading = other if other.cures(reading) else reading
        if not tries:
            break
    return reading


def _variants(reading: Reading) -> Iterator[Reading]:
    record, (rulings, sheets, _, moves) = reading.audit.record, reading.audit.assumptions
    for at, index in reading.audit.agenda.movable:
        if at not in moves and index > 0:
            yield _read(record, rulings, reading.chosen, {**moves, at: index})
    for name, fit in reading.fits.items():
        for sheet in fit.sheets:
            if sheet != sheets[name]:
                yield _read(record, rulings, {**reading.chosen, name: sheet}, moves)


def _disputed(ruling_id: str, default: Reading, followed: Reading) -> Fault:
    ruling = default.audit.record.system.rulings[ruling_id]
    value = followed.audit.setup.rulings[ruling_id]
    left = {(fault.code, fault.span) for fault in followed.errors()}
    cured = next((f for f in default.errors() if (f.code, f.span) not in left), default.errors()[0])
    return Fault(
        "disputed",
        Message(
            "referee.disputed",
            question=ruling.question,
            followed=ruling.readings[value],
            default=ruling.readings[ruling.default],
        ),
        cured.span,
        cured.fighter,
        cured.round,
        ruling.rule,
        cured.written,
        cured.expected,
        effect=Message(
            "referee.both_results", followed=_result(followed), default=_result(default)
        ),
        question=Question("ruling", ruling_id, tuple(ruling.readings)),
        slip=frozenset([ruling_id]),
        mattered=default.audit.versions.results() != followed.audit.versions.results(),
    )


def _other_reading(ruling_id: str, other: Reading) -> Fault:
    ruling = other.audit.record.system.rulings[ruling_id]
    message = Message(
        "referee.other-reading",
        question=ruling.question,
        default=ruling.readings[ruling.default],
        other=ruling.readings[other.audit.setup.rulings[ruling_id]],
        result=_result(other),
    )
    question = Question("ruling", ruling_id, tuple(ruling.readings))
    return Fault(
        "other-reading", message, rule=ruling.rule, question=question, slip=frozenset([ruling_id])
    )


def _result(reading: Reading) -> Message:
    return wording.summary(
        reading.audit.setup, reading.audit.versions.certain, reading.audit.versions.result()
    )
