"""One self-contained page, with no script and no request to any host."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from fightcheck.messages import Lang
from fightcheck.report import wording
from fightcheck.report.model import Archive, Checked
from fightcheck.report.safe import one_line
from fightcheck.verdict import Place


def render(checked: Checked) -> str:
    report = checked.report
    body = Markup(_fights(checked, rounds=True))
    return _fill("report.html", report.lang, report=report, source=checked.source, body=body)


def part(checked: Checked) -> str:
    """Only fights with a problem keep their rounds, so that a large archive still opens."""
    return _fights(checked, rounds=checked.report.verdict != "agrees")


def join(archive: Archive, template: str = "archive.html", **more: object) -> str:
    files = [(entry, Markup(entry.part)) for entry in archive.problems_first()]
    return _fill(template, archive.lang, archive=archive, files=files, **more)


def in_ascii(document: str) -> str:
    return document.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _fights(checked: Checked, rounds: bool) -> str:
    return _fill("fights.html", checked.report.lang, report=checked.report, with_rounds=rounds)


def _fill(template: str, lang: Lang, **values: object) -> str:
    return _environment().get_template(template).render(words=wording.Wording(lang), **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
        autoescape=True,
        auto_reload=False,
        finalize=_finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(wording=wording, marked=_marked)
    return environment


def _finalize(value: object) -> object:
    return one_line(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _marked(places: Sequence[Place]) -> Iterator[tuple[str, bool]]:
    """The excerpt that the places share, in pieces, each with whether it is one of them."""
    text, at = places[0].excerpt, 0
    for place in places:
        start, end = max(at, place.column), place.column + place.end - place.start
        if end > start:
            yield text[at:start], False
            yield text[start:end], True
            at = end
    yield text[at:], False
