"""The journal: fights that the page has kept as JSON, followed as a season."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fightcheck import seasons
from fightcheck.messages import Lang
from fightcheck.profile import Profile, name_key
from fightcheck.report.data import plain
from fightcheck.report.model import Archive, Checked, Entry
from fightcheck.report.wording import Wording
from fightcheck.verdict import STATUSES, Fight, Report, verdict_of
from fightcheck.web.request import Json, Thread

_ROLLS_TO_A_CORRECTION = 4
"""Two copies of a fight may differ in one roll of so many."""


def entry(lang: Lang, *, thread: Thread, fight: int) -> Json:
    """One fight of a thread, as the journal keeps it."""
    return as_entry(thread.fight(fight, lang), lang)


def copies(_: Lang, *, checked: Fight, journal: Sequence[Fight]) -> Json:
    """The indices of the journal's fights that are this one again."""
    return {"copies": [index for index, kept in enumerate(journal) if _is_copy(kept, checked)]}


def standings(lang: Lang, *, journal: Sequence[Fight], profile: Profile | None = None) -> Json:
    """The fights with the season's doubts, the standings, and the history that they call for."""
    from fightcheck.report.standings import render_season

    season = seasons.season([_alone(fight, lang) for fight in journal], profile=profile, lang=lang)
    archive = Archive(tuple(Entry.of(Checked(each), "") for each in season.reports), (), lang)
    return {
        "fights": [as_entry(report.fights[0], lang) for report in season.reports],
        "standings": plain(season.standings),
        "history": plain(season.history),
        "bbcode": render_season(season, archive, "bbcode"),
    }


def as_entry(fight: Fight, lang: Lang) -> Json:
    """A fight's JSON, with its `key` and the words by which the page lists it."""
    words = Wording(lang)
    return dict(plain(fight)) | {
        "key": _key(fight),
        "line_up": words.line_up(fight),
        "brief": words.brief(fight),
        "is_settled": seasons.is_settled(fight),
    }


def after_journal(report: Report, journal: Sequence[Fight], profile: Profile) -> Report:
    """With the doubts that the journal's other fights, and the report's earlier ones, raise."""
    if not journal:
        return report
    others = [
        _alone(kept, report.lang)
        for kept in journal
        if not any(_is_copy(kept, fight) for fight in report.fights)
    ]
    return seasons.season([*others, report], profile=profile, lang=report.lang).reports[-1]


def called_for(fight: Fight, profile: Profile) -> Sequence[Mapping[str, object]]:
    """The entries of history that would put what this fight leaves on the sheets."""
    return seasons.season([_alone(fight, "en")], profile=profile).history if fight.carried else ()


def _key(fight: Fight) -> str:
    return seasons.fight_key(replace(fight, started=_time(fight)))


def _time(fight: Fight) -> str | None:
    """A bare date may be one that she gave, so another does not make another fight."""
    return fight.started if ":" in (fight.started or "") else None


def _is_copy(one: Fight, other: Fight) -> bool:
    """Either may have gone on further, or have had a roll corrected."""
    if _names(one) != _names(other) or len({_time(one), _time(other)} - {None}) > 1:
        return False
    rolls, other_rolls = _written(one), _written(other)
    shared = rolls.keys() & other_rolls.keys()
    differing = sum(rolls[each] != other_rolls[each] for each in shared)
    is_alike = bool(shared) and differing * _ROLLS_TO_A_CORRECTION <= len(shared)
    return is_alike or _key(one) == _key(other)


def _names(fight: Fight) -> set[str]:
    return {name_key(fighter.name) for fighter in fight.fighters}


def _written(fight: Fight) -> dict[tuple[int, str, str], int]:
    return {
        (each.number, name_key(roll.fighter), roll.kind): roll.written
        for each in fight.rounds
        for roll in each.rolls
        if roll.written is not None
    }


def _alone(fight: Fight, lang: Lang) -> Report:
    """Less the doubts of an earlier season, which the next one raises anew if they hold."""
    findings = tuple(each for each in fight.findings if each.code != "not-carried")
    verdict = verdict_of(findings)
    fight = replace(fight, findings=findings, verdict=verdict, status=STATUSES[verdict])
    return Report(fight.status, verdict, lang, (fight,))
