"""All that the page asks of Python. The server and the Pyodide worker both come in by `answer`.

A call's keyword-only parameters are the fields of its request. docs/page.md describes each.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from fightcheck import api, dice, rules, thread, yaml_text
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, Lang
from fightcheck.profile import Profile
from fightcheck.report import render, to_dict
from fightcheck.report.wording import Wording
from fightcheck.thread import Correction, Parts
from fightcheck.verdict import Fight
from fightcheck.web.request import TooLargeError, read_arguments, read_fields, read_lang
from fightcheck.web.transcript import transcript

Json = dict[str, Any]


class Answer(NamedTuple):
    status: int
    body: str


def answer(name: str, body: bytes | str) -> Answer:
    """Makes the call `name` with a JSON request. Bad input gets `{"error": cause}`."""
    call, lang = CALLS[name], LANGS[0]
    try:
        fields = read_fields(body)
        lang = read_lang(fields)
        status, result = 200, call(lang, **read_arguments(call, fields))
    except InputError as error:
        status = 413 if isinstance(error, TooLargeError) else 400
        result = {"error": error.say(lang).encode(errors="replace").decode()}
    return Answer(status, json.dumps(result, ensure_ascii=False, separators=(",", ":")))


def check(
    lang: Lang,
    *,
    text: Parts,
    corrections: Sequence[Correction] = (),
    system: str | None = None,
    profile: Profile | None = None,
) -> Json:
    """The JSON report."""
    report = api.check(text, corrections=corrections, system=system, profile=profile, lang=lang)
    return to_dict(report)


def review(
    lang: Lang,
    *,
    text: Parts,
    corrections: Sequence[Correction] = (),
    system: str | None = None,
    profile: Profile | None = None,
) -> Json:
    """All that the page shows of a thread: the report, the marked thread and the forum reply."""
    paste = thread.read_paste(text, corrections)
    examined = api.examine(paste, system=system, profile=profile, lang=lang)
    return {
        "report": to_dict(examined.report),
        "briefs": [_brief(fight, Wording(lang)) for fight in examined.report.fights],
        "transcript": transcript(examined, profile.dice_codes if profile else None),
        "reply": render(examined.report, "bbcode"),
    }


def _brief(fight: Fight, words: Wording) -> str:
    return " ".join([f"{words.brief(fight)}.", *fight.caveats])


def decode(_: Lang, *, file: bytes) -> Json:
    """The text of a file in any of the encodings that the command reads."""
    return {"text": thread.decode(file)}


def accept_profile(_: Lang, *, profile: Profile) -> Json:
    """A profile that fits the built-in systems, as data and as the file that the command reads."""
    profile.validate([rules.builtin(name) for name in rules.builtin_ids()])
    return {"profile": profile.data(), "file": yaml_text.dump(profile.data())}


def calibrate(lang: Lang, *, text: Sequence[str]) -> Json:
    """The dice-code scheme that the samples bear out, or null and what is still needed."""
    calibration = dice.calibrate(dice.read_samples("\n".join(text)))
    return {"scheme": calibration.scheme, "message": calibration.message.say(lang)}


def odds(
    lang: Lang, *, line_up: str, system: str | None = None, profile: Profile | None = None
) -> Json:
    """Each side's chances in a line-up."""
    from fightcheck import oracle  # A first verdict should not wait for this import.

    return asdict(oracle.odds(line_up, system=system, profile=profile, lang=lang))


def fight_odds(
    lang: Lang,
    *,
    text: Parts,
    fight: int,
    corrections: Sequence[Correction] = (),
    system: str | None = None,
    profile: Profile | None = None,
) -> Json:
    """What the chances were in one fight of a paste, before its first roll."""
    from fightcheck import oracle

    report = api.check(text, corrections=corrections, system=system, profile=profile, lang=lang)
    fights = report.fights
    if fight >= len(fights):
        raise InputError("web.no_such_fight", fight=fight)
    return asdict(oracle.odds_of_fight(fights[fight], rules.builtin(fights[fight].system), lang))


CALLS: Mapping[str, Callable[..., Json]] = {
    "check": check,
    "review": review,
    "decode": decode,
    "profile": accept_profile,
    "calibrate": calibrate,
    "odds": odds,
    "fight-odds": fight_odds,
}
