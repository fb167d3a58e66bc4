"""A season as a document: the standings, the entries that it proposes, and the archive's report."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from fightcheck.messages import Lang, say
from fightcheck.report.data import plain
from fightcheck.report.layout import TextCell, TextLayout
from fightcheck.report.model import Archive
from fightcheck.verdict import Season, Standing
from fightcheck.yaml_text import dump

_COLUMNS = tuple(Standing.__dataclass_fields__)

_Row = Sequence[str | int]


def render_season(season: Season, archive: Archive, format: str) -> str:
    """`archive` holds the season's reports, rendered in the same format."""
    return SEASON_FORMATS[format](season, archive)


def _text(season: Season, archive: Archive) -> str:
    """The standings come last, where a terminal leaves them in view."""
    from fightcheck.report.formats import text

    lang, page = archive.lang, TextLayout(archive.style)
    page.insert(text.join(archive))
    page.gap()
    page.line(say("season.standings", lang), "bold")
    head, *rows = _table(season, lang)
    cells = [[TextCell(str(each), right=isinstance(each, int)) for each in row] for row in rows]
    page.table([[TextCell(str(each), "dim") for each in head], *cells])
    for remark in _remarks(season, archive):
        page.line(remark, "dim")
    if season.history:
        page.gap()
        page.line(say("season.proposed", lang) + ":", "bold")
        page.insert(_history(season))
    return page.text()


def _json(season: Season, archive: Archive) -> str:
    from fightcheck.report.formats import json

    return json.join(archive, standings=plain(season.standings), history=plain(season.history))


def _csv(season: Season, archive: Archive) -> str:
    from fightcheck.report.formats import csv

    return csv.table(_table(season, archive.lang, every_date=True))


def _bbcode(season: Season, archive: Archive) -> str:
    from fightcheck.report.formats import bbcode

    lang = archive.lang
    return bbcode.table(
        say("season.standings", lang), _table(season, lang), _remarks(season, archive)
    )


def _html(season: Season, archive: Archive) -> str:
    from fightcheck.report.formats import html

    return html.join(
        archive,
        "season.html",
        table=_table(season, archive.lang),
        remarks=list(_remarks(season, archive)),
        history=_history(season).splitlines() if season.history else [],
        say=lambda key: say(f"season.{key}", archive.lang),
    )


SEASON_FORMATS: Mapping[str, Callable[[Season, Archive], str]] = {
    "text": _text,
    "json": _json,
    "bbcode": _bbcode,
    "html": _html,
    "csv": _csv,
}


def _table(season: Season, lang: Lang, *, every_date: bool = False) -> list[_Row]:
    def row(standing: Standing) -> _Row:
        dates = standing.dates
        words = {
            "opponents": ", ".join(standing.opponents),
            "dates": ", ".join(dates)
            if every_date
            else " — ".join(sorted({*dates[:1], *dates[-1:]})),
        }
        return [words.get(column, getattr(standing, column)) for column in _COLUMNS]

    return [[say(f"season.{column}", lang) for column in _COLUMNS], *map(row, season.standings)]


def _remarks(season: Season, archive: Archive) -> Iterator[str]:
    if any(standing.apart for standing in season.standings):
        yield say("season.apart_means", archive.lang)
    if unread := sum(not entry.fights for entry in archive.entries):
        yield say("season.incomplete", archive.lang, count=unread)


def _history(season: Season) -> str:
    return dump({"history": plain(season.history)})
