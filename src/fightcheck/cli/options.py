"""The options that several commands share, and what they come to once loaded."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from fightcheck.cli.base import language
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, Message

if TYPE_CHECKING:
    from fightcheck.profile import Profile
    from fightcheck.rules.model import System


def _parse_rulings(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    rulings: dict[str, str] = {}
    for pair in pairs:
        name, _equals, value = (piece.strip() for piece in pair.partition("="))
        if not name or not value:
            raise InputError("cli.bad_ruling", text=pair)
        if rulings.setdefault(name, value) != value:
            raise InputError("cli.ruling_twice", name=name)
    return rulings


def _parse_date(_: click.Context, __: click.Parameter, text: str | None) -> date | None:
    if text is None:
        return None
    from fightcheck.profile import parse_moment

    if (moment := parse_moment(text.strip())) is None:
        problem = Message("documents.bad_date", text=text[:40])
        raise InputError("documents.refused", place="--date", problem=problem)
    return moment


def format_option(formats: Sequence[str]) -> Callable[[Any], Any]:
    choice = click.Choice(formats)
    return click.option("--format", type=choice, default="text", help="cli.format_option")


date_option = click.option(
    "--date", "day", metavar="YYYY-MM-DD", callback=_parse_date, help="season.date_option"
)
output_option = click.option("-o", "--output", "target", metavar="FILE", help="cli.output_option")
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="cli.jobs_option"
)
system_option = click.option("--system", metavar="ID|SPEC", help="cli.system_option")
profile_option = click.option("--profile", metavar="FILE", help="cli.profile_option")
ruling_option = click.option(
    "--ruling",
    "rulings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_parse_rulings,
    help="cli.ruling_option",
)
lang_option = click.option(
    "--lang",
    type=click.Choice(LANGS),
    default=lambda: language(click.get_current_context()),
    help="cli.lang_option",
)


class Forum(NamedTuple):
    """What `--system`, `--profile` and `--ruling` name. No system means: detect it."""

    system: "System | None"
    profile: "Profile | None"
    rulings: Mapping[str, str]


def load_forum(system: str | None, profile: str | None, rulings: Mapping[str, str]) -> Forum:
    """The forum as it stands today."""
    asked, dated, _ = load_dated_forum(system, profile, rulings)
    latest = dated and dated.at(None)
    return Forum(
        asked or (latest.specs.get(latest.system or "") if latest else None), latest, rulings
    )


def load_dated_forum(system: str | None, profile: str | None, rulings: Mapping[str, str]) -> Forum:
    """`--system` beats the systems that the profile names, whose paths are relative to it."""
    from fightcheck.profile import load_profile
    from fightcheck.rules import find_system

    loaded = None if profile is None else load_profile(Path(profile))
    if system is None and profile and loaded:
        specs = dict(loaded.specs)
        for name in filter(None, [loaded.system, *(patch.system for patch in loaded.history)]):
            is_file = bool(Path(name).suffix) or len(Path(name).parts) > 1
            if name not in specs:
                specs[name] = find_system(str(Path(profile).parent / name) if is_file else name)
        loaded = replace(loaded, specs=specs)
    return Forum(None if system is None else find_system(system), loaded, rulings)
