"""Tries the other ways in which a thread can be read before anything is called an error.

No rule has code of its own here: the fight is replayed under another sheet, another round for a
declaration, or another ruling, and the errors are compared.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from fightcheck.log.record import Record
from fightcheck.messages import Message
from fightcheck.referee import wording
from fightcheck.referee.assumptions import Assumptions
from fightcheck.referee.audit import Audit
from fightcheck.referee.faults import Fault
from fightcheck.referee.sheet_faults import sheet_faults
from fightcheck.referee.sheets import Fit, audit_with_sheets
from fightcheck.rules.model import Ruling
from fightcheck.span import Span
from fightcheck.verdict import SEVERITIES, Question

_MOST_TRIES = 16


class Reading(NamedTuple):
    audit: Audit
    fits: Mapping[str, Fit]
    chosen: Assumptions

    def errors(self) -> list[Fault]:
        return [f for f in self.audit.faults if SEVERITIES[f.code] == "error" and not f.doubtful]

    def troubles(self) -> list[Fault]:
        return self.errors() + [f for f in self.audit.faults if f.code == "missing-roll"]

    def marks(self) -> set[tuple[str, Span | None]]:
        return {(fault.code, fault.span) for fault in self.troubles()}

    def rolls_counted(self) -> int:
        played = (each for one in self.audit.rounds for each in one.reckonings)
        return sum(each.roll is not None and not each.void for each in played)

    def dice_supposed(self) -> int:
        played = (each for one in self.audit.rounds for each in one.reckonings)
        return sum(each.supposed for each in played)

    def result(self) -> Message:
        versions = self.audit.versions
        return wording.summary(self.audit.setup, versions.certain, versions.result())

    def is_past_telling(self) -> bool:
        """Too many dice are missing to know the result, and no error comes before that."""
        start = self.audit.unsettled_from or 0
        firm = (fault for fault in self.errors() if fault.span and fault.span.start < start)
        return self.audit.versions.lost and not any(firm)

    def is_no_worse(self, other: "Reading") -> bool:
        """It has no error that the other lacks, and leaves no more unknown."""
        mine, theirs = ({(f.code, f.fighter) for f in each.errors()} for each in (self, other))
        known = other.audit.versions.lost or not self.audit.versions.lost
        return known and mine <= theirs and len(self.troubles()) <= len(other.troubles())

    def cures(self, other: "Reading") -> bool:
        return self.is_no_worse(other) and len(self.troubles()) < len(other.troubles())


def best_reading(record: Record, fixed: Mapping[str, str]) -> Reading:
    """The reading that the thread follows, with a finding for each open ruling that matters."""
    reading, notes = _benefit_of_the_doubt(read_as(record, Assumptions(fixed))), []
    if reading.is_past_telling():
        return reading
    for ruling in record.system.rulings.values():
        if ruling.id in fixed or ruling.id not in reading.audit.setup.consulted:
            continue
        others: Iterable[Reading] = _under_other_readings(reading, ruling)
        if reading.troubles():
            others = list(others)
            best = min(others, key=lambda each: len(each.troubles()), default=reading)
            if best.cures(reading):
                notes.append(_disputed(ruling.id, reading, best))
                reading = read_as(record, best.chosen._replace(on_trial=False))
                continue
        results = reading.audit.versions.results()
        differing = (each for each in others if each.audit.versions.results() != results)
        notes += [_other_reading(ruling.id, each) for each in islice(differing, 1)]
    reading.audit.faults += notes
    return reading


def _under_other_readings(reading: Reading, ruling: Ruling) -> Iterator[Reading]:
    """None of them may excuse a slip with a die that nobody wrote."""
    chosen = reading.chosen._replace(on_trial=True, dice_only=not reading.troubles())
    for value in ruling.readings:
        if value != ruling.default:
            rulings = {**chosen.rulings, ruling.id: value}
            other = read_as(reading.audit.record, chosen._replace(rulings=rulings))
            if other.dice_supposed() <= reading.dice_supposed():
                yield other


def read_as(record: Record, chosen: Assumptions) -> Reading:
    audit, fits = audit_with_sheets(record, chosen)
    audit.faults += sheet_faults(audit, fits)
    return Reading(audit, fits, chosen)


def _benefit_of_the_doubt(reading: Reading) -> Reading:
    """Where the thread can be taken in two ways, it is taken in the one with fewer errors."""
    if any(fault.code == "not-allowed" for fault in reading.audit.faults):
        defiant = read_as(reading.audit.record, reading.chosen._replace(defiant=True))
        reading = defiant if defiant.is_no_worse(reading) else reading
    variants = _variants(reading)
    for _ in range(_MOST_TRIES):
        chosen = (
            next(variants, None) if reading.troubles() and not reading.is_past_telling() else None
        )
        if chosen is None:
            break
        other = read_as(reading.audit.record, chosen)
        if other.cures(reading):
            reading, variants = other, _variants(other)
    return reading


def _variants(reading: Reading) -> Iterator[Assumptions]:
    audit, chosen = reading.audit, reading.chosen
    for span, repeat in audit.repeats.items():
        if span not in chosen.repeats:
            yield chosen._replace(repeats={**chosen.repeats, span: repeat})
    for number in sorted(audit.dealer.guessed - chosen.misdealt):
        yield chosen._replace(misdealt=chosen.misdealt | {number})
    for at, index in audit.agenda.movable:
        if at not in chosen.moves and index > 0:
            yield chosen._replace(moves={**chosen.moves, at: index})
    for name, fit in reading.fits.items() if reading.errors() else ():
        for sheet in fit.sheets:
            if sheet != audit.assumptions.sheets[name]:
                yield chosen._replace(sheets={**chosen.sheets, name: sheet})


def _disputed(ruling_id: str, default: Reading, followed: Reading) -> Fault:
    ruling = default.audit.record.system.rulings[ruling_id]
    value = followed.audit.setup.rulings[ruling_id]
    one, other = followed.result(), default.result()
    left = followed.marks()
    cured = next(
        (f for f in default.troubles() if (f.code, f.span) not in left), default.troubles()[0]
    )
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
            "referee.one_result" if one.say("en") == other.say("en") else "referee.both_results",
            followed=one,
            default=other,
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
        result=other.result(),
    )
    question = Question("ruling", ruling_id, tuple(ruling.readings))
    return Fault(
        "other-reading", message, rule=ruling.rule, question=question, slip=frozenset([ruling_id])
    )
