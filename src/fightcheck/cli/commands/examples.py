"""`fightcheck examples`: runs the shipped examples, or a forum's own, and says which are broken."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fightcheck.cli import exits, options, output
from fightcheck.cli.base import Command
from fightcheck.cli.failures import explain_failure
from fightcheck.cli.inputs import read_input
from fightcheck.errors import InputError
from fightcheck.messages import Lang, say
from fightcheck.report.layout import Cell, Layout

if TYPE_CHECKING:
    from fightcheck.bdd import Feature, Outcome, Overrides


@click.command("examples", cls=Command, help="bdd.command")
@click.argument("names", nargs=-1, metavar="[FEATURE | DIR]...")
@options.system_option
@options.profile_option
@options.lang_option
def command(names: tuple[str, ...], system: str | None, profile: str | None, lang: Lang) -> int:
    if not (find_spec("pytest") and find_spec("pytest_bdd")):
        raise InputError("bdd.not_installed", command=_install_command())
    from fightcheck import bdd

    overrides = _overrides(system, profile)
    if names:
        features = bdd.read_features((name, read_input(name, lang)) for name in _files(names))
    else:
        features = _shipped_for(overrides)
        # The shipped examples' fighters are invented, and only namesakes of a forum's own.
        overrides = overrides._replace(profile=replace(overrides.profile, sheets={}, aliases={}))
    outcomes = bdd.run(features, overrides)
    output.write(_summary(outcomes, lang))
    return exits.OF_STATUS["errors" if any(each.failure for each in outcomes) else "ok"]


def _install_command() -> str:
    """Names the extra's packages, as fightcheck itself may have come from a folder or from git."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install pytest "pytest-bdd>=9.0.1"'


def _overrides(system: str | None, profile: str | None) -> "Overrides":
    from fightcheck.api import check
    from fightcheck.bdd import Overrides
    from fightcheck.profile import Profile

    forum = options.load_forum(system, profile, {})
    # A wrong profile is refused once, and not by every example.
    check("", system=forum.system, profile=forum.profile)
    ids = [forum.system.id, forum.system.extends] if forum.system else []
    return Overrides(forum.system, frozenset(filter(None, ids)), forum.profile or Profile())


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


def _shipped_for(overrides: "Overrides") -> list["Feature"]:
    from fightcheck.bdd import shipped_features

    features = shipped_features()
    if overrides.system is None:
        return features
    wanted = overrides.stands_for
    features = [each for each in features if all(case.system in wanted for case in each.cases)]
    if not features:
        raise InputError("bdd.no_shipped_examples", name=overrides.system.id)
    return features


def _summary(outcomes: Sequence["Outcome"], lang: Lang) -> str:
    page, broken = Layout(output.style()), [each for each in outcomes if each.failure]
    for outcome in broken:
        page.line(outcome.name, "bold")
        page.items(list(_details(outcome, lang)), indent=2)
        page.gap()
    page.items(list(_tally(outcomes, lang)))
    page.gap()
    key, ink = ("bdd.some_broken", "red") if broken else ("bdd.all_hold", "green")
    page.line(say(key, lang, count=len(broken), total=len(outcomes)), ink)
    return page.text()


def _details(outcome: "Outcome", lang: Lang) -> Iterator[tuple[Cell, Cell]]:
    from fightcheck.bdd import MismatchError

    if not (failure := outcome.failure):
        return
    if isinstance(failure.error, MismatchError):
        expected, actual = failure.error.expected, failure.error.actual
    else:
        expected, actual = [say("bdd.runs", lang)], [explain_failure(failure.error, lang)]
    place = say("bdd.place", lang, file=outcome.feature.file, line=failure.line)
    details = {"file": [place], "step": [failure.step], "expected": expected, "actual": actual}
    for key, lines in details.items():
        for index, line in enumerate(lines):
            yield Cell("" if index else say(f"bdd.label_{key}", lang), "dim"), Cell(line)


def _tally(outcomes: Sequence["Outcome"], lang: Lang) -> Iterator[tuple[Cell, Cell]]:
    """For each feature's title, how many of its examples hold."""
    totals = Counter(each.feature.title for each in outcomes)
    held = Counter(each.feature.title for each in outcomes if not each.failure)
    for title, total in totals.items():
        count = say("bdd.of", lang, count=held[title], total=total)
        yield Cell(count, None if held[title] == total else "red"), Cell(title)
