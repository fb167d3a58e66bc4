"""The options that several commands share, and what they come to once loaded."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from fightcheck.cli.base import language
from fightcheck.errors import InputError
from fightcheck.messages import LANGS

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
    """`--system` beats the profile's system, whose path is relative to the profile."""
    from fightcheck.profile import load_profile
    from fightcheck.rules import find_system

    loaded = None if profile is None else load_profile(Path(profile))
    if system is None and profile and loaded and loaded.system:
        named = Path(loaded.system)
        is_file = bool(named.suffix) or len(named.parts) > 1
        system = str(Path(profile).parent / named) if is_file else loaded.system
    return Forum(None if system is None else find_system(system), loaded, rulings)
