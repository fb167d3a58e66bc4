"""Reads a line-up from a line such as a thread's header."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from fightcheck.api import candidate_systems, fixed_rulings
from fightcheck.engine import Ask, Bout, Combatant, Setup
from fightcheck.errors import InputError
from fightcheck.log import read_log
from fightcheck.log.record import Entrant, Record
from fightcheck.messages import Message
from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.respelling import respelt
from fightcheck.oracle.unheeded import first_unheeded
from fightcheck.profile import Profile
from fightcheck.referee.blanks import Partial, completions
from fightcheck.referee.bonus import Bases, Gap, bonus_of
from fightcheck.referee.sheets import header_bonus
from fightcheck.rules import System
from fightcheck.rules.model import Attribute, RollKind, Scalar, Sheet
from fightcheck.thread import read_topics

_BRACKETS = re.compile(r"\([^()]*\)")


def read_line_up(
    text: str,
    *,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    strict: bool = True,
) -> Matchup:
    """Reads «Тень (+3) против Ветра (+2), до 5». The options are those of `check`.

    A `strict` reading refuses a word that it made nothing of, and takes a stated bonus over the
    sheet's. Otherwise the line is taken as a check takes a thread's header.
    """
    profile = profile or Profile()
    systems = candidate_systems(system, profile)
    fixed = fixed_rulings(systems, profile, rulings or {})
    is_one_line = "\n" not in text.strip()
    text = respelt(text.strip(), systems) if is_one_line else text

    def read(record: Record) -> Matchup:
        _refuse_namesakes(text, record)
        is_thread = not is_one_line and bool(record.rolls)
        if strict and not is_thread and (word := first_unheeded(text, record.system, profile)):
            raise InputError("odds.not_understood", word=word[:40], system=record.system.title)
        return _line_up(record, fixed, strict)

    # «Тень (Сила +3)» is half a sheet in one system, and a whole bonus in another. Where a
    # profile has sheets, they have already told which is meant.
    likeliest, *others = _readings(text, systems, profile)
    for record in [likeliest, *others] if strict and others and not profile.sheets else ():
        with suppress(InputError):
            if _knows_every_bonus(line_up := read(record)):
                return line_up
    return read(likeliest)


def _knows_every_bonus(line_up: Matchup) -> bool:
    actors, kinds = Bout(line_up, Bout.start(line_up)).actors, line_up.system.rolls.values()
    asks = (Ask.of(actor, kind) for actor in actors for kind in kinds)
    return all(bonus_of(ask, line_up.bases).due is not None for ask in asks)


def _readings(text: str, systems: Sequence[System], profile: Profile) -> list[Record]:
    """The line-up under each system, first the one that makes most of it."""
    topics = read_topics(text)
    records = read_log(topics, systems, profile).records
    if len(records) > 1:
        raise InputError("odds.several_line_ups")
    if not records or not _has_two_sides(records[0]):
        raise InputError("odds.no_line_up")
    rivals = [each for each in systems if each is not records[0].system]
    others = [record for each in rivals for record in read_log(topics, [each], profile).records]
    return sorted(filter(_has_two_sides, [*records, *others]), key=_understood, reverse=True)


def _has_two_sides(record: Record) -> bool:
    return len({entrant.side for entrant in record.entrants}) > 1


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

    fighter: Combatant
    bases: Bases
    differing: Sequence[tuple[RollKind, int, int]]
    """Each roll with its stated bonus and the sheet's."""


def _line_up(record: Record, rulings: Mapping[str, str], as_stated: bool) -> Matchup:
    system = record.system
    fighters = [Combatant(each.name, each.side, each.sheet) for each in record.entrants]
    bases: dict[tuple[str, Gap], int] = {}
    extras: dict[tuple[str, str], int] = {}
    remarks = [*record.remarks, *(guess.doubt for guess in record.guesses)]
    assumed = [remark.message for remark in remarks]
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
    return Matchup(system, fighters, record.terms, rulings, bases, assumed, extras)


def _best_fit(
    record: Record, rulings: Mapping[str, str], fighters: Sequence[Combatant], index: int
) -> _Fit:
    """The first sheet that agrees with his stated bonuses. His name may be just a name."""
    system, entrant = record.system, record.entrants[index]
    takers = [kind for kind in system.rolls.values() if kind.bonus]
    if None in entrant.bonuses and len(takers) != 1:
        key = "odds.bonus_of_what" if takers else "odds.no_bonuses"
        raise InputError(key, name=entrant.name, rolls=[kind.label for kind in takers])
    sheets = [*completions(Partial.of(record, entrant.sheet))]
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
