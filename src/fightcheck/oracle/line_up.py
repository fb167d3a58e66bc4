"""Who fights whom, read from a line such as a thread's header, with nothing left unknown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from fightcheck import verdict
from fightcheck.api import candidate_systems, fixed_rulings
from fightcheck.engine import Ask, Bout, Fighter, Setup
from fightcheck.errors import InputError
from fightcheck.log import read_log
from fightcheck.log.record import Entrant, Record
from fightcheck.messages import Message
from fightcheck.profile import Profile
from fightcheck.referee.bonus import Bases, Bonus, Gap, bonus_of
from fightcheck.referee.sheets import header_bonus
from fightcheck.report import notation
from fightcheck.rules import System
from fightcheck.rules.model import Attribute, RollKind, Scalar, Sheet
from fightcheck.thread import read_topics

_MOST_SHEETS = 2000
_BRACKETS = re.compile(r"\([^()]*\)")


class LineUp(Setup):
    """A `Setup` that can tell every bonus. `assumed` says what was supposed for that.

    `extras` are what a stated bonus has over the sheet's, by fighter and roll.
    """

    def __init__(
        self,
        system: System,
        fighters: Sequence[Fighter],
        terms: Sheet | None = None,
        rulings: Mapping[str, str] | None = None,
        bases: Bases | None = None,
        assumed: Sequence[Message] = (),
        extras: Mapping[tuple[str, str], int] | None = None,
    ) -> None:
        super().__init__(system, fighters, terms, rulings)
        self.bases = bases or {}
        self.assumed = assumed
        self.extras = extras or {}

    def bonus(self, ask: Ask) -> int:
        """The whole bonus due on a roll. Raises `InputError` if it cannot be known."""
        bonus = bonus_of(ask, self.bases)
        if bonus.due is None:
            raise _unknown_bonus(self.system, ask, bonus)
        return bonus.due + self.extras.get((ask.actor.name, ask.kind.id), 0)

    def refuse_blanks(self) -> None:
        """Raises `InputError` if play has read a line that no sheet gives, or lacks a term."""
        system = self.system
        for name in sorted(system.needs & system.terms.keys() - self.terms.keys()):
            term = system.terms[name]
            raise InputError("odds.term_needed", what=term.label, sample=_sample(term))
        for fighter, name in self.lacking():
            line = system.attributes[name]
            raise InputError(
                "odds.sheet_needed", name=fighter, what=line.label, sample=_sample(line)
            )


def read_line_up(
    text: str,
    *,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    as_stated: bool = True,
) -> LineUp:
    """Reads «Тень (+3) против Ветра (+2), до 5». The options are those of `check`.

    A stated bonus beats the sheet if `as_stated`, and otherwise yields to it, as in a check.
    """
    profile = profile or Profile()
    systems = candidate_systems(system, profile)
    fixed = fixed_rulings(systems, profile, rulings or {})
    topics = read_topics(text)
    records = read_log(topics, systems, profile).records
    if len(records) > 1:
        raise InputError("odds.several_line_ups")
    if not records or len({entrant.side for entrant in records[0].entrants}) < 2:
        raise InputError("odds.no_line_up")
    # Detection goes mostly by rolls. With none, the system that makes most of the header is meant.
    rivals = [each for each in systems if each is not records[0].system]
    others = [record for each in rivals for record in read_log(topics, [each], profile).records]
    record = max([*records, *others], key=_understood)
    _refuse_namesakes(text, record)
    return _line_up(record, fixed, as_stated)


def line_up_of(fight: verdict.Fight, system: System) -> LineUp:
    """A checked fight as it stood before its first roll."""
    fighters = [Fighter(each.name, each.side, each.sheet) for each in fight.fighters]
    if len({fighter.side for fighter in fighters}) < 2:
        raise InputError("odds.no_line_up")
    bases, assumed = {}, []
    for each in fight.fighters:
        for kind, base in each.inferred_bonuses.items():
            ask = _alone(system, fight.terms, each.sheet, system.rolls[kind])
            bases[each.name, bonus_of(ask, {}).gap] = base
        if each.inferred_bonuses:
            assumed.append(Message("odds.bonus_inferred", name=each.name))
    if any(finding.code == "stated-modifier" for finding in fight.findings):
        assumed.append(Message("odds.no_modifiers"))
    rollers = {
        frozenset(r.fighter for r in each.rolls) for each in fight.rounds if each.state == "played"
    }
    if len(fighters) > 2 and len(rollers) > 1:
        assumed.append(Message("odds.all_present"))
    return LineUp(system, fighters, fight.terms, fight.rulings, bases, assumed)


def _understood(record: Record) -> int:
    return sum(len(each.sheet) + len(each.bonuses.keys() - {None}) for each in record.entrants)


def _refuse_namesakes(text: str, record: Record) -> None:
    """In a thread a name said twice is one fighter, but here it would be meant as two."""
    if record.entries:
        return
    spans = [entrant.span for entrant in record.entrants]
    outside = _BRACKETS.sub(lambda match: " " * len(match[0]), text)
    names = {text[span.start : span.end].casefold() for span in spans}
    for word in re.finditer(r"\w+", outside):
        is_entrant = any(span.start <= word.start() < span.end for span in spans)
        if word[0].casefold() in names and not is_entrant:
            raise InputError("odds.namesakes", name=word[0])


class _Fit(NamedTuple):
    """A sheet against the header's bonuses: they fill its gaps, or differ from what it gives."""

    fighter: Fighter
    bases: Bases
    differing: Sequence[tuple[RollKind, int, int]]
    """Each roll with its stated bonus and the sheet's."""


def _line_up(record: Record, rulings: Mapping[str, str], as_stated: bool) -> LineUp:
    system = record.system
    fighters = [Fighter(each.name, each.side, each.sheet) for each in record.entrants]
    bases: dict[tuple[str, Gap], int] = {}
    extras: dict[tuple[str, str], int] = {}
    assumed = [remark.message for remark in record.remarks]
    assumed += [Message("odds.only_the_header")] if record.entries else []
    for index, entrant in enumerate(record.entrants):
        name, fit = entrant.name, _best_fit(record, rulings, fighters, index)
        fighters[index] = fit.fighter
        bases |= fit.bases
        assumed += _guesses(system, entrant, fit.fighter.sheet)
        for kind, stated, due in fit.differing:
            key = "odds.bonus_as_stated" if as_stated else "odds.bonus_overruled"
            assumed.append(Message(key, name=name, roll=kind.label, stated=stated, due=due))
            extras[name, kind.id] = stated - due if as_stated else 0
    return LineUp(system, fighters, record.terms, rulings, bases, assumed, extras)


def _best_fit(
    record: Record, rulings: Mapping[str, str], fighters: Sequence[Fighter], index: int
) -> _Fit:
    """The first sheet that agrees with his stated bonuses. His name may be just a name."""
    system, entrant = record.system, record.entrants[index]
    takers = [kind for kind in system.rolls.values() if kind.bonus]
    if None in entrant.bonuses and len(takers) != 1:
        key = "odds.bonus_of_what" if takers else "odds.no_bonuses"
        raise InputError(key, name=entrant.name, rolls=[kind.label for kind in takers])
    sheets = [*islice(_completions(record, entrant.sheet), _MOST_SHEETS)]
    if entrant.by_name:
        sheets.append({k: v for k, v in entrant.sheet.items() if k not in entrant.by_name})
    fits = []
    for sheet in sheets:
        tried = [*fighters[:index], fighters[index]._replace(sheet=sheet), *fighters[index + 1 :]]
        setup = Setup(system, tried, record.terms, rulings)
        fits.append(_Fit(tried[index], *_against_header(setup, index, entrant)))
        if not fits[-1].differing:
            break
    return min(fits, key=lambda fit: len(fit.differing))


def _completions(record: Record, sheet: Sheet, done: int = 0) -> Iterator[Sheet]:
    """The sheets to which the spec's `one_of` narrows this one, in the spec's order."""
    system = record.system
    for index, attribute in enumerate(list(system.attributes.values())[done:], done + 1):
        if attribute.one_of is not None and attribute.id not in sheet:
            setup = Setup(system, [Fighter("", 0, sheet)], record.terms)
            if values := attribute.one_of.run(Bout(setup, Bout.start(setup)).actors[0]):
                for value in values:
                    yield from _completions(record, {**sheet, attribute.id: value}, index)
                return
    yield sheet


def _against_header(
    setup: Setup, index: int, entrant: Entrant
) -> tuple[Bases, list[tuple[RollKind, int, int]]]:
    """A header's bonus is the final one, with all that allies and the like add."""
    actor = Bout(setup, Bout.start(setup)).actors[index]
    bases, differing = dict[tuple[str, Gap], int](), []
    for kind in setup.system.rolls.values():
        if (stated := header_bonus(setup.system, entrant, kind)) is None:
            continue
        bonus = bonus_of(Ask.of(actor, kind), bases)
        if bonus.due is None:
            bases[entrant.name, bonus.gap] = stated.value - bonus.known
        elif bonus.due != stated.value:
            differing.append((kind, stated.value, bonus.due))
    return bases, differing


def _sample(attribute: Attribute) -> str:
    """How a header may give this line."""
    value = next(iter(attribute.options), attribute.type == "flag" or attribute.minimum or 3)
    return notation.sheet_line(attribute, value) or attribute.label.ru


def _guesses(system: System, entrant: Entrant, sheet: Sheet) -> list[Message]:
    lines = [
        _line(system.attributes[key], value)
        for key, value in sheet.items()
        if key not in entrant.sheet
    ]
    return [Message("odds.sheet_assumed", name=entrant.name, lines=lines)] if lines else []


def _line(attribute: Attribute, value: Scalar) -> Message:
    shown: object = value
    if attribute.type == "flag":
        shown = Message("odds.yes" if value else "odds.no")
    elif value in attribute.options:
        shown = attribute.options[value].label
    return Message("odds.sheet_line", label=attribute.label, value=shown)


def _alone(system: System, terms: Sheet, sheet: Sheet, kind: RollKind) -> Ask:
    setup = Setup(system, [Fighter("", 0, sheet)], terms)
    return Ask.of(Bout(setup, Bout.start(setup)).actors[0], kind)


def _unknown_bonus(system: System, ask: Ask, bonus: Bonus) -> InputError:
    name, kind = ask.actor.name, ask.kind
    read = {each for term, value in bonus.terms if value is None for each in term.add.reads}
    lacking = [
        attribute.label
        for attribute in system.attributes.values()
        if attribute.id in read and attribute.id not in ask.actor.sheet
    ]
    only_roll = sum(bool(each.bonus) for each in system.rolls.values()) == 1
    sample = Message("odds.bare_bonus" if only_roll else "odds.named_bonus", roll=kind.label)
    key = "odds.unknown_bonus" if lacking else "odds.undefined_bonus"
    return InputError(key, name=name, roll=kind.label, lacking=lacking, sample=sample)
