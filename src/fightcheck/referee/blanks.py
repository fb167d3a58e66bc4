"""What a sheet's blanks could hold, and the bonuses that each way of filling them gives.

These depend on the system and the sheet alone, and an archive repeats them endlessly, so all are
cached. That is why a sheet comes as a `Partial`, which is hashable.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from fightcheck.engine import Ask, Bout, Combatant, Setup
from fightcheck.log.record import Record
from fightcheck.referee.bonus import Bonus, bonus_of
from fightcheck.rules.model import RollKind, Scalar, Sheet, System
from fightcheck.rules.scope import Actor

_MOST_SHEETS = 2000

Lines = tuple[tuple[str, Scalar], ...]


class Partial(NamedTuple):
    """A sheet, perhaps with blanks, in a fight with these terms."""

    system: System
    terms: Lines
    sheet: Lines

    @classmethod
    def of(cls, record: Record, sheet: Sheet) -> "Partial":
        return cls(record.system, tuple(record.terms.items()), tuple(sheet.items()))


@lru_cache(maxsize=1024)
def plain_bonus(partial: Partial, kind: str) -> Bonus:
    """A fighter's bonus when he is unhurt and alone."""
    return bonus_of(Ask.of(_alone(partial), partial.system.rolls[kind]), {})


@lru_cache(maxsize=1024)
def completions(partial: Partial) -> Sequence[Sheet]:
    """The sheets to which the spec's `one_of` narrows this one."""
    sheets: list[Sheet] = [dict(partial.sheet)]
    for name, attribute in partial.system.attributes.items():
        if attribute.one_of is not None and name not in dict(partial.sheet):
            one_of = attribute.one_of.run
            narrowed = (
                each if value is None else {**each, name: value}
                for each in sheets
                for value in one_of(_alone(partial._replace(sheet=tuple(each.items())))) or [None]
            )
            sheets = list(islice(narrowed, _MOST_SHEETS))
    return sheets


def sheets_that_fit(partial: Partial, plain: Mapping[str, int]) -> list[Sheet]:
    """The lines that, added to this sheet, would give these bonuses."""
    table = _every_sheet(partial, tuple(plain))
    return [dict(lines) for lines in table.get(tuple(plain.values()), ())]


def read_by(kinds: Iterable[RollKind]) -> set[str]:
    """The names on which these rolls' bonuses depend."""
    terms = [term for kind in kinds for term in kind.bonus]
    return {name for term in terms for part in (term.add, term.when) if part for name in part.reads}


@lru_cache(maxsize=64)
def _every_sheet(partial: Partial, kinds: tuple[str, ...]) -> dict[object, list[Lines]]:
    """Each way to fill in the choices and flags that these rolls read, by the bonuses it gives."""
    rolls = [partial.system.rolls[kind] for kind in kinds]
    blanks = read_by(rolls) - dict(partial.sheet).keys()
    choices: dict[str, Sequence[Scalar]] = {
        name: list(each.options) or [False, True]
        for name, each in partial.system.attributes.items()
        if each.type != "number" and name in blanks
    }
    actor = _alone(partial)
    given, table = actor.sheet, dict[object, list[Lines]]()
    for values in islice(product(*choices.values()), _MOST_SHEETS):
        lines = tuple(zip(choices, values, strict=True))
        actor.sheet = {**given, **dict(lines)}
        bonuses = tuple(bonus_of(Ask.of(actor, roll), {}).due for roll in rolls)
        table.setdefault(bonuses, []).append(lines)
    return table


def _alone(partial: Partial) -> Actor:
    system, terms, sheet = partial
    unhurt = {name: value for name, value in sheet if name not in system.counters}
    setup = Setup(system, [Combatant("", 0, unhurt)], dict(terms))
    return Bout(setup, Bout.start(setup)).actors[0]
