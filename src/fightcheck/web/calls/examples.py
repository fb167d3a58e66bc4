"""The suite that `fightcheck examples` runs, and a checked thread as a precedent for it."""

import json
import re
from calendar import timegm
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from html import escape
from typing import TYPE_CHECKING
from zlib import crc32

from fightcheck import api
from fightcheck.documents import parse_document
from fightcheck.errors import InputError
from fightcheck.messages import Lang
from fightcheck.profile import Profile, parse_moment
from fightcheck.report import Checked
from fightcheck.report.wording import Wording
from fightcheck.rules import System
from fightcheck.thread import Paste, Post
from fightcheck.verdict import Report
from fightcheck.web.request import Json, Thread

if TYPE_CHECKING:
    from fightcheck.bdd import Break, Listed, Suite

Features = Sequence[tuple[str, str]]


def listing(lang: Lang, *, system: str, profile: Profile, features: Features = ()) -> Json:
    """Each example, with the `settings` under which its thread is checked, as part of a profile."""
    from fightcheck.web.steps import in_words

    found, suite = _suite(system, profile, features)
    stands_for = {None, system, found.extends}
    return {
        "examples": [
            {
                "feature": each.feature,
                "name": each.name,
                "thread": each.thread,
                "expectations": in_words(each.expectations, found, lang),
                "settings": _settings(each, system if each.system in stands_for else None),
            }
            for each in suite.examples
        ]
    }


def run(
    lang: Lang, *, system: str, profile: Profile, start: int, count: int, features: Features = ()
) -> Json:
    """A few at a time, so that the page can show progress. Null is an example that holds."""
    from fightcheck.web.steps import in_words

    found, suite = _suite(system, profile, features)

    def worded(broken: "Break") -> Json:
        sides = {"expected": broken.expected, "actual": broken.actual}
        return asdict(broken) | {side: in_words(each, found, lang) for side, each in sides.items()}

    breaks = (suite.run(index, lang) for index in range(len(suite.examples))[start:][:count])
    return {"breaks": [each and worded(each) for each in breaks]}


def _suite(system: str, profile: Profile, features: Features) -> tuple[System, "Suite"]:
    from fightcheck.bdd import Suite

    [found] = api.candidate_systems(system, profile)
    return found, Suite(found, profile.at(None), features)


def _settings(example: "Listed", system: str | None) -> Json:
    settings = {
        "system": system or example.system,
        "rulings": example.rulings,
        "dice_codes": example.dice_codes,
        "fighters": example.sheets and parse_document(example.sheets, example.file).data,
    }
    return {key: value for key, value in settings.items() if value}


def precedent(lang: Lang, *, thread: Thread) -> Json:
    """A feature file. Its thread is one text with no corrections that is judged just the same."""
    from fightcheck.report.formats import gherkin

    report, paste, _ = thread.examine(lang)
    if not report.fights:
        raise InputError("report.no_fight")
    first = report.fights[0]
    profile = thread.profile.at(parse_moment(first.started))
    if paste.calibration and paste.calibration.scheme:
        profile = replace(profile, dice_codes=paste.calibration.scheme)
    systems = {fight.system for fight in report.fights}
    system = api.candidate_systems(first.system, profile)[0] if len(systems) == 1 else None
    for text in _as_one_text(paste):
        again = api.check(text, system=system, profile=profile, lang=lang)
        if _gist(again) == _gist(report):
            name = re.sub(r"[^\w—]+", " ", Wording(lang).line_up(first)).strip()[:60]
            feature = gherkin.render(Checked(again, paste=text, system=system, profile=profile))
            return {"name": f"{name} {crc32(text.encode()):08x}.feature", "text": feature}
    raise InputError("web.no_precedent")


def _as_one_text(paste: Paste) -> Iterator[str]:
    """As it was pasted, and failing that its posts as read, in the form of the forum's API."""
    yield paste.text
    posts = [
        _as_response(post) | {"topic_id": number}
        for number, topic in enumerate(paste.topics)
        for post in topic.posts
    ]
    yield json.dumps({"response": posts}, ensure_ascii=False, indent=1)


def _as_response(post: Post) -> Json:
    fields = {
        "id": post.id,
        "username": post.author and escape(post.author, quote=False),
        "posted": post.time and timegm(post.time.timetuple()),
        "message": "<br>".join(escape(line.text, quote=False) for line in post.lines),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _gist(report: Report) -> object:
    fights = [
        (
            fight.winners,
            fight.fighters,
            [each.code for each in fight.findings if each.severity != "note"],
        )
        for fight in report.fights
    ]
    return report.verdict, fights
