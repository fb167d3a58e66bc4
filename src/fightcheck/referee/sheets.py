"""Fills in from the thread what the fighters' sheets leave out, and holds them to it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from fightcheck.engine import Ask, Bout, Fighter, Setup
from fightcheck.log.record import Declaration, Entrant, Number, Record
from fightcheck.referee.assumptions import Assumptions
from fightcheck.referee.audit import Audit
from fightcheck.referee.bonus import Bonus, Gap, bonus_of
from fightcheck.referee.reckoning import Reckoning
from fightcheck.rules.model import RollKind, Scalar, Sheet, System
from fightcheck.rules.scope import Actor

_MOST_SHEETS = 2000
_REFITS = 3

Lines = tuple[tuple[str, Scalar], ...]
"""A sheet or the agreed terms, in a form that can be a cache's key."""


class Fit(NamedTuple):
    """What the thread shows of one fighter.

    `plain` is his bonus by roll, unhurt and alone. `sheets` are the completions of his sheet that
    agree with it best, and `bases` what the terms that stay unknown come to.
    """

    plain: Mapping[str, int]
    sheets: Sequence[Sheet]
    bases: Mapping[Gap, int]


def audit_with_sheets(record: Record, chosen: Assumptions) -> tuple[Audit, dict[str, Fit]]:
    """Replays the fight until the sheets that are not `chosen` agree with its rolls."""
    sheets = {each.name: _completions(*_key(record, each.sheet))[0] for each in record.entrants}
    audit = Audit(record, chosen._replace(sheets={**sheets, **chosen.sheets}))
    for refits_left in range(_REFITS, -1, -1):
        fits = {each.name: _fit(audit, each) for each in record.entrants}
        sheets = {name: chosen.sheets.get(name, fit.sheets[0]) for name, fit in fits.items()}
        bases = {(name, gap): base for name, fit in fits.items() for gap, base in fit.bases.items()}
        if sheets != audit.assumptions.sheets:
            better = chosen._replace(sheets=sheets)
        elif bases != audit.assumptions.bases and not _all_use(bases, audit):
            better = chosen._replace(sheets=sheets, bases=bases)
        else:
            break
        audit = Audit(record, better) if refits_left else audit
    return audit, fits


def rolls_of(audit: Audit, fighter: str) -> list[Reckoning]:
    return [r for _, r in audit.evidence if r.ask.actor.name == fighter and not r.void]


def header_bonus(system: System, entrant: Entrant, kind: RollKind) -> Number | None:
    """A bonus that names no roll is for the only roll that takes one."""
    if None in entrant.bonuses and [each for each in system.rolls.values() if each.bonus] == [kind]:
        return entrant.bonuses[None]
    return entrant.bonuses.get(kind.id)


def plain_bonus(record: Record, sheet: Sheet, kind: str) -> Bonus:
    """A fighter's bonus when he is unhurt and alone."""
    return _plain_bonus(*_key(record, sheet), kind)


def sheets_that_fit(record: Record, sheet: Sheet, plain: Mapping[str, int]) -> list[Sheet]:
    """The lines that, added to this sheet, would give these bonuses."""
    table = _every_sheet(*_key(record, sheet), tuple(plain))
    return [dict(lines) for lines in table.get(tuple(plain.values()), ())]


def _fit(audit: Audit, entrant: Entrant) -> Fit:
    record, sheet = audit.record, audit.assumptions.sheets[entrant.name]
    options = _completions(*_key(record, entrant.sheet))
    rolls = [each for each in rolls_of(audit, entrant.name) if each.ask.kind.bonus]
    if len(options) == 1 and not any(each.bonus.gap for each in rolls):
        return Fit({}, options, {})
    plain = {}
    for kind in dict.fromkeys(each.ask.kind.id for each in rolls):
        alone = plain_bonus(record, sheet, kind)
        alike = [each for each in rolls if each.ask.kind.id == kind and each.bonus.gap == alone.gap]
        if (base := _base(record, entrant, sheet, alike)) is not None:
            plain[kind] = base + alone.known
    bases = {
        gap: base
        for gap in dict.fromkeys(each.bonus.gap for each in rolls if each.bonus.gap)
        if (base := _base(record, entrant, sheet, [r for r in rolls if r.bonus.gap == gap]))
        is not None
    }
    misses = [
        sum(
            plain_bonus(record, option, kind).due not in (bonus, None)
            for kind, bonus in plain.items()
        )
        for option in options
    ]
    best = [option for option, missed in zip(options, misses, strict=True) if missed == min(misses)]
    return Fit(plain, _with_inferred(record, entrant, best, plain), bases)


def _base(record: Record, entrant: Entrant, sheet: Sheet, rolls: Sequence[Reckoning]) -> int | None:
    """The unexplained part of a bonus: the header's, else the one that most rolls use.

    A roll that leaves out what the situation adds still shows the base, so it counts for it too.
    Otherwise a penalty forgotten three times would put the one right roll in the wrong.
    """
    if not rolls:
        return None
    exact: dict[int, int] = {}
    forgetful: dict[int, int] = {}
    for each in rolls:
        if (written := each.written_bonus) is not None:
            exact[written - each.bonus.known] = exact.get(written - each.bonus.known, 0) + 1
            alone = plain_bonus(record, sheet, each.ask.kind.id).known
            if alone != each.bonus.known:
                forgetful[written - alone] = forgetful.get(written - alone, 0) + 1
    kind, candidates = rolls[0].ask.kind, list(exact)
    if header := header_bonus(record.system, entrant, kind):
        alone = plain_bonus(record, sheet, kind.id).known
        candidates = [header.value - rolls[0].bonus.known, header.value - alone]
    return max(candidates, key=lambda b: exact.get(b, 0) + forgetful.get(b, 0), default=None)


def _with_inferred(
    record: Record, entrant: Entrant, sheets: list[Sheet], plain: Mapping[str, int]
) -> list[Sheet]:
    """Adds the attributes that an action of his may need, where his bonuses give them away."""
    system = record.system
    wanted = [a.id for a in system.attributes.values() if a.infer and a.id not in entrant.sheet]
    acts = (e.fighter == entrant.name for e in record.entries if isinstance(e, Declaration))
    if not wanted or not any(acts):
        return sheets
    telling = {k: bonus for k, bonus in plain.items() if _reads([system.rolls[k]]) & set(wanted)}
    found = {
        tuple({**sheet, **{name: lines[name] for name in wanted if name in lines}}.items()): None
        for sheet in sheets
        for lines in sheets_that_fit(record, sheet, telling)
    }
    return [dict(lines) for lines in found] or sheets


def _all_use(bases: Mapping[tuple[str, Gap], int], audit: Audit) -> bool:
    """Whether taking each written bonus on trust gave just what these bases would."""
    return not audit.assumptions.bases and all(
        each.written_bonus == base + each.bonus.known
        or (each.roll is None and number > len(audit.rounds))
        for number, each in audit.evidence
        if (base := bases.get((each.ask.actor.name, each.bonus.gap))) is not None
    )


def _key(record: Record, sheet: Sheet) -> tuple[System, Lines, Lines]:
    return record.system, tuple(record.terms.items()), tuple(sheet.items())


def _alone(system: System, terms: Lines, sheet: Lines) -> Actor:
    unhurt = {name: value for name, value in sheet if name not in system.counters}
    setup = Setup(system, [Fighter("", 0, unhurt)], dict(terms))
    return Bout(setup, Bout.start(setup)).actors[0]


@lru_cache(maxsize=1024)
def _plain_bonus(system: System, terms: Lines, sheet: Lines, kind: str) -> Bonus:
    return bonus_of(Ask.of(_alone(system, terms, sheet), system.rolls[kind]), {})


@lru_cache(maxsize=1024)
def _completions(system: System, terms: Lines, sheet: Lines) -> list[Sheet]:
    """The sheets to which the spec's `one_of` narrows this one."""
    sheets: list[Sheet] = [dict(sheet)]
    for name, attribute in system.attributes.items():
        if attribute.one_of is not None and name not in sheets[0]:
            one_of = attribute.one_of.run
            narrowed = (
                each if value is None else {**each, name: value}
                for each in sheets
                for value in one_of(_alone(system, terms, tuple(each.items()))) or [None]
            )
            sheets = list(islice(narrowed, _MOST_SHEETS))
    return sheets


@lru_cache(maxsize=64)
def _every_sheet(
    system: System, terms: Lines, sheet: Lines, kinds: tuple[str, ...]
) -> dict[tuple[int | None, ...], list[Lines]]:
    """Each way to fill in the choices and flags that these rolls read, by the bonuses it gives."""
    rolls, given = [system.rolls[kind] for kind in kinds], dict(sheet)
    choices: dict[str, Sequence[Scalar]] = {
        name: list(each.options) or [False, True]
        for name, each in system.attributes.items()
        if each.type != "number" and name in _reads(rolls) and name not in given
    }
    actor = _alone(system, terms, sheet)
    start, table = actor.sheet, dict[tuple[int | None, ...], list[Lines]]()
    for values in islice(product(*choices.values()), _MOST_SHEETS):
        lines = tuple(zip(choices, values, strict=True))
        actor.sheet = {**start, **dict(lines)}
        bonuses = tuple(bonus_of(Ask.of(actor, roll), {}).due for roll in rolls)
        table.setdefault(bonuses, []).append(lines)
    return table


def _reads(kinds: Iterable[RollKind]) -> set[str]:
    terms = [term for kind in kinds for term in kind.bonus]
    return {name for t in terms for part in (t.add, t.when) if part for name in part.reads}
