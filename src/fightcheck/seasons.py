"""A run of fights in the order of their dates: what each leaves to the next, and who has won.

It works on reports alone, so it reads no file and no clock, and knows no system's things.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple

from fightcheck.messages import Lang, Message, say
from fightcheck.profile import Patch, Profile, name_key
from fightcheck.rules.model import Scalar
from fightcheck.verdict import (
    STATUSES,
    Carried,
    Fight,
    Fighter,
    Finding,
    Report,
    Season,
    Standing,
    gravest,
    verdict_of,
)


@dataclass(slots=True, eq=False)
class _Bout:
    """A fight in its place. One with no date comes after all the others, as today's would."""

    fight: Fight
    started: datetime
    ended: datetime


class _Left(NamedTuple):
    bout: _Bout
    carried: Carried


_Changes = Mapping[tuple[str, str], Sequence[datetime]]
"""When the profile's history sets each fighter's each line."""


def season(
    reports: Iterable[Report], *, profile: Profile | None = None, lang: Lang = "ru"
) -> Season:
    """Follows the fighters through the fights of these reports, checked under this `profile`."""
    reports = list(reports)
    by_report = [[_bout(fight) for fight in report.fights] for report in reports]
    bouts = _distinct(sorted((b for each in by_report for b in each), key=lambda b: b.started))
    changes = _changes(profile or Profile())
    _doubt_the_uncarried(bouts, changes, lang)
    return Season(
        reports=tuple(map(_with_fights, reports, by_report)),
        standings=_standings(bouts),
        history=_proposals(bouts, changes),
    )


def is_settled(fight: Fight) -> bool:
    """No error changes its result, and nothing in it is in doubt."""
    doubts = any(finding.severity == "doubt" for finding in fight.findings)
    return fight.verdict != "changes-result" and not doubts


def fight_key(fight: Fight) -> str:
    """Is equal for two copies of one fight, even if one of them has gone on further."""
    names = sorted(name_key(fighter.name) for fighter in fight.fighters)
    rounds = fight.rounds[:1] if _is_timed(fight) else fight.rounds
    return repr((fight.started, names, [roll.written for each in rounds for roll in each.rolls]))


def _is_timed(fight: Fight) -> bool:
    return ":" in (fight.started or "")


def _bout(fight: Fight) -> _Bout:
    times = (fight.started, fight.ended)
    return _Bout(fight, *(datetime.fromisoformat(each) if each else datetime.max for each in times))


def _distinct(bouts: list[_Bout]) -> list[_Bout]:
    """A topic saved twice counts once, in its fullest copy. Only a post's time can prove that."""
    fullest: dict[object, _Bout] = {}
    for bout in bouts:
        key = fight_key(bout.fight) if _is_timed(bout.fight) else bout
        if len(bout.fight.rounds) >= len(fullest.get(key, bout).fight.rounds):
            fullest[key] = bout
    return list(fullest.values())


def _changes(profile: Profile) -> _Changes:
    changes = defaultdict(list)
    for patch in profile.history:
        for name, lines in patch.sheets.items():
            for line in lines:
                changes[name_key(name), line].append(patch.since)
    return changes


def _is_changed(left: _Left, changes: _Changes, until: datetime) -> bool:
    """Whether the admins have set that line since the fight."""
    dates = changes.get((name_key(left.carried.fighter), left.carried.line), ())
    began = left.bout.started if left.bout.fight.started else datetime.min
    return any(began < since <= until for since in dates)


def _doubt_the_uncarried(bouts: Sequence[_Bout], changes: _Changes, lang: Lang) -> None:
    """A fight leaves nothing to one that began before it ended."""
    held: dict[tuple[str, str], dict[str, list[_Left]]] = defaultdict(lambda: defaultdict(list))
    for bout in bouts:
        fight, doubts = bout.fight, list[Finding]()
        for fighter in fight.fighters:
            lacking = [
                left
                for earlier in held[fight.system, name_key(fighter.name)].values()
                if (left := next((e for e in earlier[::-1] if e.bout.ended <= bout.started), None))
                and not _is_changed(left, changes, bout.started)
                and not _starts_with(fighter, left.carried)
            ]
            doubts += _not_carried(fight, fighter, lacking, lang)
        for carried in fight.carried:
            held[fight.system, name_key(carried.fighter)][carried.line].append(_Left(bout, carried))
        if doubts:
            errors = sum(finding.severity == "error" for finding in fight.findings)
            findings = (*fight.findings[:errors], *doubts, *fight.findings[errors:])
            verdict = verdict_of(findings)
            bout.fight = replace(
                fight, findings=findings, verdict=verdict, status=STATUSES[verdict]
            )


def _starts_with(fighter: Fighter, carried: Carried) -> bool:
    """A number may have moved on the same way, in a fight that the archive lacks."""
    start, value = fighter.sheet.get(carried.line), carried.value
    if start is None:
        return not value
    if type(start) is int and type(value) is int and type(carried.before) is int:
        return start == value or (start - value) * (value - carried.before or value) > 0
    return start == value


def _not_carried(
    fight: Fight, fighter: Fighter, lacking: Sequence[_Left], lang: Lang
) -> Iterator[Finding]:
    for bout in dict.fromkeys(left.bout for left in lacking):
        updates = " ".join(left.carried.text for left in lacking if left.bout is bout)
        earlier = bout.fight
        details = [each for each in (_day(earlier), earlier.source) if each]
        message = say(
            "season.not_carried",
            lang,
            name=fighter.name,
            line_up=" — ".join(_sides(earlier)),
            details=details or Message("season.line", line=earlier.line),
            updates=updates,
        )
        public = say("players.not-carried", lang, fighter=fighter.name)
        yield Finding(
            "not-carried", "doubt", message, fighter.name, line=fight.line, for_players=public
        )


def _sides(fight: Fight) -> Iterator[str]:
    for side in dict.fromkeys(fighter.side for fighter in fight.fighters):
        yield ", ".join(fighter.name for fighter in fight.fighters if fighter.side == side)


def _day(fight: Fight) -> str | None:
    return fight.started and fight.started.partition(" ")[0]


def _with_fights(report: Report, bouts: Sequence[_Bout]) -> Report:
    fights = tuple(bout.fight for bout in bouts)
    if all(new is old for new, old in zip(fights, report.fights, strict=True)):
        return report
    verdict = gravest([report.verdict, *(fight.verdict for fight in fights)])
    return replace(report, fights=fights, verdict=verdict, status=STATUSES[verdict])


def _standings(bouts: Sequence[_Bout]) -> tuple[Standing, ...]:
    careers: dict[str, list[tuple[_Bout, Fighter]]] = defaultdict(list)
    for bout in bouts:
        for fighter in bout.fight.fighters:
            careers[name_key(fighter.name)].append((bout, fighter))
    standings = map(_standing, careers.values())
    return tuple(sorted(standings, key=lambda each: (-each.wins, each.losses, each.name)))


def _standing(career: Sequence[tuple[_Bout, Fighter]]) -> Standing:
    counted = [(bout.fight, fighter) for bout, fighter in career if is_settled(bout.fight)]
    outcomes = [_outcome(fight, fighter) for fight, fighter in counted]
    opponents = {
        name_key(other.name): other.name
        for fight, fighter in counted
        for other in fight.fighters
        if other.side != fighter.side
    }
    return Standing(
        name=career[-1][1].name,
        fights=len(counted),
        wins=outcomes.count("win"),
        losses=outcomes.count("loss"),
        draws=outcomes.count("draw"),
        unfinished=outcomes.count("unfinished"),
        apart=len(career) - len(counted),
        opponents=tuple(opponents.values()),
        dates=tuple(filter(None, (_day(fight) for fight, _ in counted))),
    )


def _outcome(fight: Fight, fighter: Fighter) -> str:
    """One who left a fight that his side went on to win has neither won nor lost."""
    if not fight.finished:
        return "unfinished"
    if fighter.name in fight.winners:
        return "win"
    winning = {other.side for other in fight.fighters if other.name in fight.winners}
    return "loss" if winning - {fighter.side} else "draw"


def _proposals(bouts: Sequence[_Bout], changes: _Changes) -> tuple[Mapping[str, Any], ...]:
    """From the day after a fight or, if the fighter is in another by then, from its last roll."""
    entries: dict[datetime, dict[str, dict[str, Scalar]]] = defaultdict(lambda: defaultdict(dict))
    starts: dict[str, list[datetime]] = defaultdict(list)
    for bout in bouts:
        for fighter in bout.fight.fighters:
            starts[name_key(fighter.name)].append(bout.started)
    for bout in bouts:
        for carried in bout.fight.carried if is_settled(bout.fight) and bout.fight.started else ():
            later = (start for start in starts[name_key(carried.fighter)] if start > bout.ended)
            next_start = next(later, datetime.max)
            since = datetime.combine(bout.ended.date() + timedelta(days=1), time())
            since = since if since <= next_start else bout.ended + timedelta(seconds=1)
            is_new = carried.value != carried.before
            if is_new and not _is_changed(_Left(bout, carried), changes, next_start):
                entries[since][carried.fighter][carried.line] = carried.value
    return tuple(Patch(since, sheets=entries[since]).data() for since in sorted(entries))
