"""Fills in from the thread what the fighters' sheets leave out, and holds them to it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fightcheck.log.record import Declaration, Entrant, Number, Record
from fightcheck.referee.assumptions import Assumptions
from fightcheck.referee.audit import Audit
from fightcheck.referee.blanks import Partial, completions, plain_bonus, read_by, sheets_that_fit
from fightcheck.referee.bonus import Bases, Gap
from fightcheck.referee.reckoning import Reckoning
from fightcheck.rules.model import RollKind, Sheet, System

_MOST_REFITS = 3


class Fit(NamedTuple):
    """What the thread shows of one fighter.

    `plain` is his bonus by roll, unhurt and alone. `sheets` are the completions of his sheet that
    agree with it best, and `bases` what the terms that stay unknown come to.
    """

    rolls: Sequence[Reckoning]
    plain: Mapping[str, int]
    sheets: Sequence[Sheet]
    bases: Mapping[Gap, int]


def audit_with_sheets(record: Record, chosen: Assumptions) -> tuple[Audit, dict[str, Fit]]:
    """Replays the fight until the sheets that are not `chosen` agree with its rolls."""
    sheets = {e.name: completions(Partial.of(record, e.sheet))[0] for e in record.entrants}
    audit = Audit(record, chosen._replace(sheets={**sheets, **chosen.sheets}))
    for refits_left in range(_MOST_REFITS, -1, -1):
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


def header_bonus(system: System, entrant: Entrant, kind: RollKind) -> Number | None:
    """A bonus that names no roll is for the only roll that takes one."""
    if None in entrant.bonuses and [each for each in system.rolls.values() if each.bonus] == [kind]:
        return entrant.bonuses[None]
    return entrant.bonuses.get(kind.id)


def _fit(audit: Audit, entrant: Entrant) -> Fit:
    record = audit.record
    rolls = [r for _, r in audit.evidence if r.ask.actor.name == entrant.name and not r.void]
    options = completions(Partial.of(record, entrant.sheet))
    by_gap: dict[Gap, list[Reckoning]] = {}
    for each in rolls:
        if each.ask.kind.bonus:
            by_gap.setdefault(each.bonus.gap, []).append(each)
    if len(options) == 1 and not any(by_gap):
        return Fit(rolls, {}, options, {})
    sheet, plain, bases = Partial.of(record, audit.assumptions.sheets[entrant.name]), {}, {}
    for gap, alike in by_gap.items():
        if gap and (base := _base(entrant, sheet, alike)) is not None:
            bases[gap] = base
        for kind in dict.fromkeys(each.ask.kind.id for each in alike):
            alone = plain_bonus(sheet, kind)
            own = [each for each in alike if each.ask.kind.id == kind]
            base = bases.get(gap) if gap else _base(entrant, sheet, own)
            if alone.gap == gap and base is not None:
                plain[kind] = base + alone.known
    return Fit(
        rolls, plain, _with_inferred(record, entrant, _best(record, options, plain), plain), bases
    )


def _base(entrant: Entrant, sheet: Partial, rolls: Sequence[Reckoning]) -> int | None:
    """The unexplained part of a bonus: the header's, else the one that most rolls use.

    A roll that leaves out what the situation adds still shows the base, so it counts for it too.
    Otherwise a penalty forgotten three times would put the one right roll in the wrong.
    """
    exact: list[int] = []
    forgetful: list[int] = []
    for each in rolls:
        if (written := each.written_bonus) is not None:
            exact.append(written - each.bonus.known)
            if (alone := plain_bonus(sheet, each.ask.kind.id).known) != each.bonus.known:
                forgetful.append(written - alone)
    kind, candidates = rolls[0].ask.kind, exact
    if header := header_bonus(sheet.system, entrant, kind):
        known = (rolls[0].bonus.known, plain_bonus(sheet, kind.id).known)
        candidates = [header.value - each for each in known]
    return max(candidates, key=Counter(exact + forgetful).__getitem__, default=None)


def _best(record: Record, sheets: Sequence[Sheet], plain: Mapping[str, int]) -> Sequence[Sheet]:
    """Those that contradict the fewest of his bonuses."""

    def misses(sheet: Sheet) -> int:
        partial = Partial.of(record, sheet)
        return sum(plain_bonus(partial, kind).due not in (b, None) for kind, b in plain.items())

    if len(sheets) == 1:
        return sheets
    counts = list(map(misses, sheets))
    return [sheet for sheet, count in zip(sheets, counts, strict=True) if count == min(counts)]


def _with_inferred(
    record: Record, entrant: Entrant, sheets: Sequence[Sheet], plain: Mapping[str, int]
) -> Sequence[Sheet]:
    """Adds the attributes that an action of his may need, where his bonuses give them away."""
    system = record.system
    wanted = [a.id for a in system.attributes.values() if a.infer and a.id not in entrant.sheet]
    acts = (e.fighter == entrant.name for e in record.entries if isinstance(e, Declaration))
    if not wanted or not any(acts):
        return sheets
    telling = {k: bonus for k, bonus in plain.items() if read_by([system.rolls[k]]) & set(wanted)}
    found = {
        tuple({**sheet, **{name: lines[name] for name in wanted if name in lines}}.items()): None
        for sheet in sheets
        for lines in sheets_that_fit(Partial.of(record, sheet), telling)
    }
    return [dict(lines) for lines in found] or sheets


def _all_use(bases: Bases, audit: Audit) -> bool:
    """Whether taking each written bonus on trust gave just what these bases would."""
    true = [(played.number, each) for played in audit.rounds for each in played.reckonings]
    return not audit.assumptions.bases and all(
        each.written_bonus == base + each.bonus.known
        or (each.roll is None and number > len(audit.rounds))
        for number, each in audit.evidence + true
        if (base := bases.get((each.ask.actor.name, each.bonus.gap))) is not None
    )
