"""`check()`: a paste in, a report out. It reads no file of the user's and no clock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from typing import NamedTuple

from fightcheck.dating import Dated, read_dated
from fightcheck.documents import unknown
from fightcheck.errors import InputError
from fightcheck.log import Log, read_log
from fightcheck.log.record import Remark
from fightcheck.messages import LANGS, Lang
from fightcheck.profile import Profile, refuse_shared_names, ruling_problem, spell_moment
from fightcheck.referee import Writer, judge, loose_findings
from fightcheck.rules import System, builtin, builtin_ids
from fightcheck.span import Span
from fightcheck.thread import Correction, Parts, Paste, Topic, read_paste
from fightcheck.verdict import STATUSES, Fight, Report, gravest, verdict_of


class Examined(NamedTuple):
    """A report, and the two stages of reading that it was made from."""

    report: Report
    paste: Paste
    log: Log


def check(
    text: Parts,
    *,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: Lang = "ru",
    source: str | None = None,
    corrections: Sequence[Correction] = (),
    date: date | None = None,
) -> Report:
    """Checks every fight in a paste: a text, a file's bytes, or a list of them that is one thread.

    `system` is a shipped system's id or a loaded spec; without it, and without one in the profile,
    each fight's own is detected. `rulings` override the profile's. `source` only labels the fights.
    `corrections` are made before the check, and the report lists them. A fight is judged by the
    profile as it stood at its first roll; one that has no date takes `date`, else the latest.
    Raises `InputError` for input that cannot be used.
    """
    paste = read_paste(text, corrections)
    return examine(
        paste, system=system, profile=profile, rulings=rulings, lang=lang, source=source, date=date
    ).report


def examine(
    paste: Paste,
    *,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: Lang = "ru",
    source: str | None = None,
    date: date | None = None,
) -> Examined:
    """`check()`, for a caller that also shows how the paste was read."""
    if lang not in LANGS:
        raise InputError("rules.refused", problem=unknown("lang", lang, LANGS))
    profile = profile or Profile()
    fixed_rulings(_ever_candidates(system, profile), profile, rulings or {})

    def read(topics: Sequence[Topic], state: Profile) -> Log:
        return read_log(topics, candidate_systems(system, state), state)

    day = date if date is None or isinstance(date, datetime) else datetime.combine(date, time())
    found, remarks = read_dated(paste.topics, profile, day and day.replace(tzinfo=None), read)
    if not found and paste.text.strip():
        refuse_shared_names(profile)
    log = Log(tuple(dated.record for dated in found), tuple(remarks))
    writer = Writer(paste.text, lang, paste.topics)
    cases = ((dated.record, {**dated.profile.rulings, **(rulings or {})}) for dated in found)
    fights = tuple(map(_with_dates, judge(cases, writer, source), found))
    loose = loose_findings([*log.remarks, *_corrections(paste)], writer)
    verdict = (
        gravest([*(fight.verdict for fight in fights), verdict_of(loose)]) if fights else "unsure"
    )
    return Examined(Report(STATUSES[verdict], verdict, lang, fights, loose), paste, log)


def _with_dates(fight: Fight, dated: Dated) -> Fight:
    if dated.started is None or dated.ended is None:
        return fight
    return replace(fight, started=spell_moment(dated.started), ended=spell_moment(dated.ended))


def _corrections(paste: Paste) -> list[Remark]:
    """One that could not be made may be a roll, so it is a doubt."""
    return [
        Remark("corrected" if each.span else "unread", each.message, each.span or Span(0, 0))
        for each in paste.corrections
    ]


def candidate_systems(system: str | System | None, profile: Profile) -> list[System]:
    """The system that was asked for, else the profile's, else all the built-in ones."""
    wanted = system or profile.system
    if wanted is None:
        return [builtin(each) for each in builtin_ids()]
    return [profile.specs.get(wanted) or builtin(wanted) if isinstance(wanted, str) else wanted]


def _ever_candidates(system: str | System | None, profile: Profile) -> list[System]:
    """Those of every stage of the profile's history."""
    later = dict.fromkeys(patch.system for patch in profile.history if patch.system)
    stages = [system] if system else [None, *later]
    return [each for stage in stages for each in candidate_systems(stage, profile)]


def fixed_rulings(
    systems: list[System], profile: Profile, rulings: Mapping[str, str]
) -> dict[str, str]:
    """Checks the profile and the rulings, either of which may also speak of a built-in system."""

    def validate(known: list[System]) -> None:
        profile.validate(known)
        for name, reading in rulings.items():
            if problem := ruling_problem(name, reading, known):
                raise InputError("rules.refused", problem=problem)

    try:
        validate(systems)
    except InputError:
        ids = {system.id for system in systems}
        validate([*(builtin(each) for each in builtin_ids() if each not in ids), *systems])
    return {**profile.rulings, **rulings}
