"""`check()`: a paste in, a report out. It reads no file of the user's and no clock."""

from collections.abc import Mapping

from fightcheck.documents import unknown
from fightcheck.errors import InputError
from fightcheck.log import read_log
from fightcheck.memory import rare_collections
from fightcheck.messages import LANGS, Lang
from fightcheck.profile import Profile, ruling_problem
from fightcheck.referee import Writer, judge, loose_findings
from fightcheck.rules import System, builtin, builtin_ids
from fightcheck.thread import decode, read_topics
from fightcheck.verdict import STATUSES, Report, gravest, verdict_of


@rare_collections()
def check(
    text: str | bytes,
    *,
    system: str | System | None = None,
    profile: Profile | None = None,
    rulings: Mapping[str, str] | None = None,
    lang: Lang = "ru",
    source: str | None = None,
) -> Report:
    """Checks every fight in a paste.

    `system` is a shipped system's id or a loaded spec; without it, and without one in the profile,
    each fight's own is detected. `rulings` override the profile's. `source` only labels the fights.
    Raises `InputError` for input that cannot be used.
    """
    if lang not in LANGS:
        raise InputError("rules.refused", problem=unknown("lang", lang, LANGS))
    profile = profile or Profile()
    systems = candidate_systems(system, profile)
    fixed = fixed_rulings(systems, profile, rulings or {})
    paste = decode(text) if isinstance(text, bytes) else text
    log, writer = read_log(read_topics(paste), systems, profile), Writer(paste, lang)
    fights = tuple(judge(record, fixed, writer, source) for record in log.records)
    loose = loose_findings(log.remarks, writer)
    verdict = (
        gravest([*(fight.verdict for fight in fights), verdict_of(loose)]) if fights else "unsure"
    )
    return Report(STATUSES[verdict], verdict, lang, fights, loose)


def candidate_systems(system: str | System | None, profile: Profile) -> list[System]:
    """The system that was asked for, else the profile's, else all the built-in ones."""
    wanted = system or profile.system
    if wanted is None:
        return [builtin(each) for each in builtin_ids()]
    return [builtin(wanted) if isinstance(wanted, str) else wanted]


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
