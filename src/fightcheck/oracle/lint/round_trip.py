"""Has the simulator write fights by a spec, and reports what a check does not read back."""

from collections.abc import Iterator
from random import Random

from fightcheck.api import check
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, Lang, Message, Text
from fightcheck.oracle.lint.flaw import Flaw
from fightcheck.oracle.simulation import Simulation, simulate, suits
from fightcheck.profile import Profile
from fightcheck.report import notation
from fightcheck.rules.model import Attribute, Scalar, System

_NAMES = ("Ада", "Бруно")
_STYLES = ("typed", "narrated", "page") * 2
_MOST_ROUNDS = 20


def round_trip(system: System) -> Iterator[Flaw]:
    """Only the first fight that fails is reported, as the rest tend to fail for the same cause."""
    for seed, style in enumerate(_STYLES):
        if suits(style, system) and (problem := _problem(system, style, seed)):
            yield Flaw("round-trip", ("round",), problem)
            return


def _problem(system: System, style: str, seed: int) -> Message | None:
    random = Random(seed)
    sheets = {name: _filled_in(system, random) for name in _NAMES}
    profile = Profile(rulings={k: v.default for k, v in system.rulings.items()}, sheets=sheets)
    needed = [term for term in system.terms.values() if term.id in system.needs]
    terms = [notation.sheet_line(term, _any_value(term, random)) for term in needed]
    heading = ", ".join([" против ".join(_NAMES), *filter(None, terms)])
    try:
        made = simulate(
            heading, seed, style=style, system=system, profile=profile, most_rounds=_MOST_ROUNDS
        )
        if made.is_doubted or not _difference(made, system, profile, "ru"):
            return None
    except InputError as error:
        return Message("lint.cannot_play", problem=error.message)
    said = Text(*(_difference(made, system, profile, lang) for lang in LANGS))
    return Message("lint.not_read_back", problem=said)


def _difference(made: Simulation, system: System, profile: Profile, lang: Lang) -> str:
    """Nothing, if the check agrees with the players."""
    report = check(made.text, system=system, profile=profile, lang=lang)
    findings = [*report.findings, *(each for fight in report.fights for each in fight.findings)]
    for finding in findings:
        if finding.severity != "note":
            line = made.text.split("\n")[(finding.line or 1) - 1]
            return Message("lint.at_line", line=line, finding=finding.message).say(lang)
    if len(report.fights) != 1:
        return Message("lint.fights_found", count=len(report.fights)).say(lang)
    (fight,) = report.fights
    counters = {each.name: each.counters for each in fight.fighters}
    if (fight.winners if fight.finished else None, counters) != (made.winners, made.counters):
        return Message("lint.other_result", result=fight.result).say(lang)
    return ""


def _filled_in(system: System, random: Random) -> dict[str, Scalar]:
    return {
        name: _any_value(attribute, random)
        for name, attribute in system.attributes.items()
        if attribute.default is None or attribute.type == "choice"
    }


def _any_value(attribute: Attribute, random: Random) -> Scalar:
    if attribute.type == "number":
        return max(attribute.minimum or 0, 1) + random.randrange(4)
    return random.choice([*attribute.options] or [False, True])
