"""`fightcheck examples`: runs the shipped examples, or a forum's own, and says which are broken."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fightcheck.cli import exits, options, output
from fightcheck.cli.base import Command
from fightcheck.cli.inputs import read_input
from fightcheck.errors import InputError
from fightcheck.messages import Lang, say
from fightcheck.report.layout import TextCell, TextLayout

if TYPE_CHECKING:
    from fightcheck.bdd import Break, Listed

_Outcomes = Sequence[tuple["Listed", "Break | None"]]


@click.command("examples", cls=Command, help="bdd.command")
@click.argument("names", nargs=-1, metavar="[FEATURE | DIR]...")
@options.system_option
@options.profile_option
@options.lang_option
def command(names: tuple[str, ...], system: str | None, profile: str | None, lang: Lang) -> int:
    from fightcheck.bdd import Suite

    forum = options.load_forum(system, profile, {})
    files = [(name, read_input(name, lang)) for name in _files(names)]
    suite = Suite(forum.system, forum.profile, files, with_shipped=not names)
    if forum.system and not suite.examples:
        raise InputError("bdd.no_shipped_examples", name=forum.system.id)
    outcomes = [(example, suite.run(index, lang)) for index, example in enumerate(suite.examples)]
    output.write(_summary(outcomes, lang))
    return exits.OF_STATUS["errors" if any(broken for _, broken in outcomes) else "ok"]


def _files(names: Sequence[str]) -> list[str]:
    files: dict[str, str] = {}
    for name in names:
        is_folder = os.path.isdir(name)  # noqa: PTH112 (pathlib raises on a name too long)
        found = sorted(map(str, Path(name).rglob("*.feature"))) if is_folder else [name]
        if not found:
            raise InputError("bdd.no_features", names=name)
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def _summary(outcomes: _Outcomes, lang: Lang) -> str:
    page, broken = TextLayout(output.style()), [(each, why) for each, why in outcomes if why]
    for example, why in broken:
        page.line(example.name, "bold")
        page.items(list(_details(example, why, lang)), indent=2)
        page.gap()
    page.items(list(_tally(outcomes, lang)))
    page.gap()
    key, ink = ("bdd.some_broken", "red") if broken else ("bdd.all_hold", "green")
    page.line(say(key, lang, count=len(broken), total=len(outcomes)), ink)
    return page.text()


def _details(example: "Listed", why: "Break", lang: Lang) -> Iterator[tuple[TextCell, TextCell]]:
    place = say("bdd.place", lang, file=example.file, line=why.line)
    details = {"file": [place], "step": [why.step], "expected": why.expected, "actual": why.actual}
    for key, lines in details.items():
        for index, line in enumerate(lines):
            yield TextCell("" if index else say(f"bdd.label_{key}", lang), "dim"), TextCell(line)


def _tally(outcomes: _Outcomes, lang: Lang) -> Iterator[tuple[TextCell, TextCell]]:
    """For each feature's title, how many of its examples hold."""
    totals = Counter(example.feature for example, _ in outcomes)
    held = Counter(example.feature for example, broken in outcomes if not broken)
    for title, total in totals.items():
        count = say("bdd.of", lang, count=held[title], total=total)
        yield TextCell(count, None if held[title] == total else "red"), TextCell(title)
