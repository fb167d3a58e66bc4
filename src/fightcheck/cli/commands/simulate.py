"""`fightcheck simulate`: invents a thread, with a mistake in it if one is asked for."""

import random
from collections.abc import Mapping
from typing import TYPE_CHECKING

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, Message, say

if TYPE_CHECKING:
    from fightcheck.oracle.simulation import Planted

_STYLES = ("narrated", "typed", "column", "page", "codes")
"""Named here as well, so that listing the commands does not load the simulator."""
_SEEDS = 100_000


@click.command("simulate", cls=Command, help="simulate.command")
@click.argument("line_up", metavar="LINE-UP")
@click.option("--seed", type=int, metavar="N", help="simulate.seed_option")
@click.option(
    "--style", type=click.Choice(_STYLES), default="narrated", help="simulate.style_option"
)
@click.option("--fault", metavar="CODE", help="simulate.fault_option")
@options.system_option
@options.profile_option
@options.ruling_option
@options.lang_option
def command(
    line_up: str,
    seed: int | None,
    style: str,
    fault: str | None,
    system: str | None,
    profile: str | None,
    rulings: Mapping[str, str],
    lang: Lang,
) -> None:
    from fightcheck.oracle.simulation import simulate

    forum = options.load_forum(system, profile, rulings)
    chosen = random.randrange(_SEEDS) if seed is None else seed
    made = simulate(line_up, chosen, style=style, fault=fault, **forum._asdict())
    output.write(made.text)
    for note in made.notes:
        output.warn(note.say(lang))
    if made.planted:
        output.warn(say("simulate.planted", lang, code=fault, where=_where(made.planted)))
    if seed is None:
        output.warn(say("simulate.seed_chosen", lang, seed=chosen))


def _where(planted: "Planted") -> list[Message | str]:
    first, last = planted.lines[0], planted.lines[-1]
    lines = Message("simulate.line" if first == last else "simulate.lines", first=first, last=last)
    round_ = [Message("simulate.round", number=planted.round)] if planted.round else []
    return [lines, *round_, *filter(None, [planted.fighter])]
