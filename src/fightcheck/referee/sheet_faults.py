"""What there is to say about a fighter's bonus over the whole fight, not in any one roll."""

from collections.abc import Iterator, Mapping, Sequence

from fightcheck.log.record import Entrant
from fightcheck.messages import Message
from fightcheck.referee import wording
from fightcheck.referee.audit import Audit
from fightcheck.referee.bonus import blame
from fightcheck.referee.faults import Fault
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.sheets import Fit, header_bonus, plain_bonus, rolls_of, sheets_that_fit
from fightcheck.rules.model import Sheet
from fightcheck.verdict import Question

_MOST_SHEETS_LISTED = 4


def sheet_faults(audit: Audit, fits: Mapping[str, Fit]) -> Iterator[Fault]:
    for entrant in audit.record.entrants:
        rolls = rolls_of(audit, entrant.name)
        yield from _header(audit, entrant, rolls)
        yield from _unknown_bonus(audit, entrant, rolls, fits[entrant.name])


def _header(audit: Audit, entrant: Entrant, rolls: Sequence[Reckoning]) -> Iterator[Fault]:
    """A header may give the sheet's own bonus, or the final one of his first roll."""
    record, name = audit.record, entrant.name
    for first in (
        {each.ask.kind.id: each for each in reversed(rolls)}.values() if entrant.bonuses else ()
    ):
        stated, due = header_bonus(record.system, entrant, first.ask.kind), first.bonus.known
        if stated is None or first.bonus.gap:
            continue
        alone = plain_bonus(record, audit.assumptions.sheets[name], first.ask.kind.id).known
        if stated.value not in (due, alone):
            written, expected, excess = f"{stated.value:+}", f"{due:+}", stated.value - due
            message = Message(
                "referee.header_bonus", fighter=name, written=written, expected=expected
            )
            cause, rule, slip = blame(first.ask, first.bonus, excess)
            yield Fault(
                "wrong-bonus",
                message,
                stated.span,
                name,
                None,
                rule,
                written,
                expected,
                cause=cause,
                slip=slip,
            )


def _unknown_bonus(
    audit: Audit, entrant: Entrant, rolls: Sequence[Reckoning], fit: Fit
) -> Iterator[Fault]:
    name, question = entrant.name, Question("sheet", entrant.name)
    made = [each for each in rolls if each.bonus.gap and each.roll]
    assumed = {k: v for k, v in audit.assumptions.sheets[name].items() if k not in entrant.sheet}
    if not made:
        if len(fit.plain) and any(not isinstance(value, bool) for value in assumed.values()):
            lines = wording.sheet(audit.record.system.attributes, assumed)
            message = Message("referee.sheet_assumed", fighter=name, sheet=lines)
            yield Fault("bonus-unverified", message, entrant.span, name, question=question)
        return
    yield Fault(
        "bonus-unverified", _unverified(audit, entrant, fit), entrant.span, name, question=question
    )
    unbased = [each for each in made if each.bonus.gap not in fit.bases]
    for each in unbased:
        if (
            each.throws
            and each.roll
            and each.written_bonus is None
            and not each.faults
            and _has_no_total(each)
        ):
            message = Message("referee.bonus_unknown", fighter=name)
            audit.unsettle(each.roll.span.start)
            yield Fault("not-covered", message, each.roll.span, name, question=question)
            break
    yield from _stray_total(
        audit, [each for each in unbased if not each.throws and each.total is not None]
    )


def _has_no_total(reckoning: Reckoning) -> bool:
    roll = reckoning.roll
    return roll is not None and not (roll.total or any(t.total or t.addends for t in roll.throws))


def _unverified(audit: Audit, entrant: Entrant, fit: Fit) -> Message:
    system, name = audit.record.system, entrant.name
    if not fit.plain:
        return Message("referee.totals_only", fighter=name)
    bonuses = [
        Message("referee.signed", what=system.rolls[kind].label, amount=bonus)
        if len(system.rolls) > 1
        else f"{bonus:+}"
        for kind, bonus in fit.plain.items()
    ]
    sheets = _without_idle_flags(sheets_that_fit(audit.record, entrant.sheet, fit.plain))
    sheets.sort(key=lambda lines: sum(value is True for value in lines.values()))
    if not sheets:
        return Message("referee.no_sheet_fits", fighter=name, bonuses=bonuses)
    listed = wording.joined(
        wording.sheet(system.attributes, lines) for lines in sheets[:_MOST_SHEETS_LISTED]
    )
    key = "sheets_fit" if len(sheets) <= _MOST_SHEETS_LISTED else "many_sheets_fit"
    return Message(f"referee.{key}", fighter=name, bonuses=bonuses, sheets=listed)


def _without_idle_flags(sheets: list[Sheet]) -> list[Sheet]:
    """Drops a flag from the sheets that fit either way."""
    trimmed = (
        tuple(
            (k, v)
            for k, v in each.items()
            if not (isinstance(v, bool) and {**each, k: not v} in sheets)
        )
        for each in sheets
    )
    return [dict(lines) for lines in dict.fromkeys(trimmed)]


def _stray_total(audit: Audit, rolls: Sequence[Reckoning]) -> Iterator[Fault]:
    """Even with no bonus known, one fighter's totals lie no further apart than the dice reach."""
    for kind in dict.fromkeys(each.ask.kind.id for each in rolls):
        alike = [each for each in rolls if each.ask.kind.id == kind]
        naturals = sorted((each.total or 0) - each.bonus.known for each in alike)
        ask = alike[0].ask
        reach = ask.rolled(ask.complete(lambda sides: sides), 0).total - ask.dice
        if naturals[-1] - naturals[0] > reach:
            middle = naturals[(len(naturals) - 1) // 2]
            stray = max(alike, key=lambda each: abs((each.total or 0) - each.bonus.known - middle))
            number = next(number for number, each in audit.evidence if each is stray)
            name = ask.actor.name
            message = Message("referee.stray_total", fighter=name, written=stray.total)
            span = stray.roll.span if stray.roll else None
            yield Fault(
                "impossible-roll",
                message,
                span,
                name,
                number,
                ask.kind.rule,
                str(stray.total),
                mattered=True,
            )
