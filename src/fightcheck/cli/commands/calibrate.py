"""`fightcheck calibrate`: finds how a forum turns its dice codes into faces."""

import sys
from itertools import takewhile

import click

from fightcheck import dice
from fightcheck.cli import exits, output
from fightcheck.cli.base import Command
from fightcheck.cli.inputs import STDIN, read_input
from fightcheck.cli.options import lang_option
from fightcheck.messages import Lang, say
from fightcheck.thread import decode

_EXIT_CODES = {
    "found": exits.OF_STATUS["ok"],
    "none-fits": exits.OF_STATUS["errors"],
    "more-needed": exits.OF_STATUS["unsure"],
}


@click.command(cls=Command, help="dice.command")
@click.argument("sources", metavar="[FILE | SAMPLE ...]", nargs=-1)
@lang_option
def command(sources: tuple[str, ...], lang: Lang) -> None:
    if not sources and sys.stdin and sys.stdin.isatty():
        text = _ask(lang)
    else:
        text = "\n".join(_samples(source, lang) for source in sources or [STDIN])
    result = dice.calibrate(dice.read_samples(text))
    output.write(result.message.say(lang) + "\n")
    click.get_current_context().exit(_EXIT_CODES[result.outcome])


def _ask(lang: Lang) -> str:
    output.status(say("dice.ask", lang) + "\n")
    return "".join(takewhile(str.strip, sys.stdin))


def _samples(source: str, lang: Lang) -> str:
    return source if "[dice" in source.lower() else decode(read_input(source, lang))
