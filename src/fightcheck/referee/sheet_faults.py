"""What there is to say about a fighter's bonus over the whole fight, not in any one roll."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from fightcheck.log.record import Entrant
from fightcheck.messages import Message, Text
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit
from fightcheck.referee.blanks import Partial, plain_bonus, sheets_that_fit
from fightcheck.referee.bonus import blame
from fightcheck.referee.faults import Fault
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.sheets import Fit, header_bonus
from fightcheck.rules.model import Sheet
from fightcheck.verdict import Question

_MOST_SHEETS_LISTED = 4


def sheet_faults(audit: Audit, fits: Mapping[str, Fit]) -> Iterator[Fault]:
    for entrant in audit.record.entrants:
        name, fit = entrant.name, fits[entrant.name]
        if entrant.bonuses:
            yield from _wrong_header(audit, entrant, fit.rolls)
        question = Question("sheet", name)
        if audit.lacks_sheets and (labels := _lacking(audit, name)):
            needed = Message("referee.sheet-needed", fighter=name, lines=labels)
            yield Fault("sheet-needed", needed, entrant.span, name, question=question)
        unknown = [each for each in fit.rolls if each.bonus.gap and each.roll]
        if (
            message := _unverified(audit, entrant, fit)
            if unknown
            else _assumed(audit, entrant, fit)
        ):
            yield Fault("bonus-unverified", message, entrant.span, name, question=question)
        unbased = [each for each in unknown if each.bonus.gap not in fit.bases]
        if roll := next((each.roll for each in unbased if is_faces_only(each)), None):
            audit.unsettle(roll.span.start)
            message = Message("referee.bonus_unknown", fighter=name)
            yield Fault("not-covered", message, roll.span, name, question=question)
        totals = [each for each in unbased if not each.throws and each.total is not None]
        for kind in dict.fromkeys(each.ask.kind.id for each in totals):
            yield from _stray_total(audit, [each for each in totals if each.ask.kind.id == kind])


def _lacking(audit: Audit, name: str) -> list[Text]:
    """All that the rules may need of him, so that it is asked for at once."""
    system, sheet = audit.record.system, audit.assumptions.sheets[name]
    lacking = system.needs - sheet.keys()
    return [each.label for each in system.attributes.values() if each.id in lacking]


def _wrong_header(audit: Audit, entrant: Entrant, rolls: Sequence[Reckoning]) -> Iterator[Fault]:
    """A header may give the sheet's own bonus, or the final one of his first roll."""
    record, name = audit.record, entrant.name
    sheet = Partial.of(record, audit.assumptions.sheets[name])
    for kind, first in {each.ask.kind.id: each for each in reversed(rolls)}.items():
        stated, due = header_bonus(record.system, entrant, first.ask.kind), first.bonus.known
        if (
            stated is None
            or first.bonus.gap
            or stated.value in (due, plain_bonus(sheet, kind).known)
        ):
            continue
        written, expected = f"{stated.value:+}", f"{due:+}"
        message = Message("referee.header_bonus", fighter=name, written=written, expected=expected)
        fault = Fault("wrong-bonus", message, stated.span, name, written=written, expected=expected)
        blame(first.ask, first.bonus, stated.value - due).lay_on(fault)
        yield fault


def _assumed(audit: Audit, entrant: Entrant, fit: Fit) -> Message | None:
    """What was filled in for him, unless it is only flags, which his bonuses settle."""
    sheet = audit.assumptions.sheets[entrant.name]
    assumed = {name: value for name, value in sheet.items() if name not in entrant.sheet}
    if not fit.plain or all(isinstance(value, bool) for value in assumed.values()):
        return None
    lines = wording.sheet(audit.record.system, assumed)
    return Message("referee.sheet_assumed", fighter=entrant.name, sheet=lines)


def _unverified(audit: Audit, entrant: Entrant, fit: Fit) -> Message:
    if not fit.plain:
        return Message("referee.totals_only", fighter=entrant.name)
    sheet = Partial.of(audit.record, entrant.sheet)
    key, bonuses, sheets = _what_fits(sheet, tuple(fit.plain.items()))
    return Message(f"referee.{key}", fighter=entrant.name, bonuses=bonuses, sheets=sheets)


@lru_cache(maxsize=256)
def _what_fits(sheet: Partial, plain: tuple[tuple[str, int], ...]) -> tuple[str, Text, Text]:
    """The message to use, the bonuses in words, and the plainest sheets that give them."""
    system = sheet.system
    bonuses = (
        Message("referee.signed", what=system.rolls[kind].label, amount=bonus)
        if len(system.rolls) > 1
        else f"{bonus:+}"
        for kind, bonus in plain
    )
    sheets = _without_idle_flags(sheets_that_fit(sheet, dict(plain)))
    sheets.sort(key=lambda lines: sum(value is True for value in lines.values()))
    listed = (
        Message("referee.quoted", text=wording.sheet(system, lines))
        for lines in sheets[:_MOST_SHEETS_LISTED]
    )
    key = "sheets_fit" if len(sheets) <= _MOST_SHEETS_LISTED else "many_sheets_fit"
    return key if sheets else "no_sheet_fits", wording.joined(bonuses, ", "), wording.joined(listed)


def _without_idle_flags(sheets: list[Sheet]) -> list[Sheet]:
    """Drops a flag from the sheets that fit either way."""

    def matters(sheet: Sheet, name: str) -> bool:
        return not isinstance(sheet[name], bool) or {**sheet, name: not sheet[name]} not in sheets

    trimmed = (tuple((k, v) for k, v in each.items() if matters(each, k)) for each in sheets)
    return [dict(lines) for lines in dict.fromkeys(trimmed)]


def is_faces_only(reckoning: Reckoning) -> bool:
    roll = reckoning.roll
    if roll is None or reckoning.faults or reckoning.written_bonus is not None:
        return False
    return bool(reckoning.throws) and not (
        roll.total or any(t.total or t.addends for t in roll.throws)
    )


def _stray_total(audit: Audit, rolls: Sequence[Reckoning]) -> Iterator[Fault]:
    """Even with no bonus known, one fighter's totals lie no further apart than the dice reach."""

    def natural(reckoning: Reckoning) -> int:
        return (reckoning.total or 0) - reckoning.bonus.known

    ask, naturals = rolls[0].ask, sorted(map(natural, rolls))
    spread = naturals[-1] - naturals[0] + ask.dice
    if spread <= ask.dice * ask.sides or spread <= sum(map(sum, ask.complete(lambda sides: sides))):
        return
    middle = naturals[(len(naturals) - 1) // 2]
    stray = max(rolls, key=lambda each: abs(natural(each) - middle))
    yield Fault(
        "impossible-roll",
        Message("referee.stray_total", fighter=ask.actor.name, written=stray.total),
        stray.roll.span if stray.roll else None,
        ask.actor.name,
        next(number for number, each in audit.evidence if each is stray),
        ask.kind.rule,
        str(stray.total),
        mattered=True,
    )
