"""Checking a thread, and the odds of a fight."""

from collections.abc import Sequence
from dataclasses import asdict

from fightcheck import api
from fightcheck.messages import Lang
from fightcheck.profile import Profile
from fightcheck.report import render, to_dict
from fightcheck.thread import decode as decode_file
from fightcheck.verdict import Fight
from fightcheck.web.calls.journal import after_journal, as_entry, called_for
from fightcheck.web.request import Json, Thread
from fightcheck.web.transcript import transcript


def check(lang: Lang, *, thread: Thread) -> Json:
    """The JSON report."""
    return to_dict(thread.examine(lang).report)


def review(lang: Lang, *, thread: Thread, journal: Sequence[Fight] = ()) -> Json:
    """All that the page shows of a thread: the report, the marked thread and the forum reply."""
    examined, profile = thread.examine(lang), thread.profile
    report = after_journal(examined.report, journal, profile)
    fights = [
        as_entry(fight, lang) | {"history": called_for(fight, profile)} for fight in report.fights
    ]
    return {
        "report": to_dict(report) | {"fights": fights},
        "transcript": transcript(examined._replace(report=report), profile.dice_codes),
        "reply": render(report, "bbcode"),
    }


def decode(_: Lang, *, file: bytes) -> Json:
    """The text of a file in any of the encodings that the command reads."""
    return {"text": decode_file(file)}


def odds(
    lang: Lang, *, line_up: str, system: str | None = None, profile: Profile | None = None
) -> Json:
    """Each side's chances in a line-up, by today's sheets."""
    from fightcheck import oracle

    today = profile.at(None) if profile else None
    return asdict(oracle.odds(line_up, system=system, profile=today, lang=lang))


def fight_odds(lang: Lang, *, thread: Thread, fight: int) -> Json:
    """What the chances were in one fight of a paste, before its first roll."""
    from fightcheck import oracle

    found = thread.fight(fight, lang)
    [system] = api.candidate_systems(found.system, thread.profile)
    return asdict(oracle.odds_of_fight(found, system, lang))
