"""`fightcheck odds`: each side's chances in a line-up."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from math import ceil
from typing import TYPE_CHECKING

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, say
from fightcheck.report.layout import TextCell, TextLayout

if TYPE_CHECKING:
    from fightcheck.oracle import Odds

_LEAST_SHOWN = 0.0001


@click.command("odds", cls=Command, help="odds.command")
@click.argument("words", metavar="LINE-UP", nargs=-1, required=True)
@options.system_option
@options.profile_option
@options.ruling_option
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="odds.format"
)
@options.lang_option
def command(
    words: tuple[str, ...],
    system: str | None,
    profile: str | None,
    rulings: Mapping[str, str],
    form: str,
    lang: Lang,
) -> None:
    from fightcheck.oracle import odds

    forum = options.load_forum(system, profile, rulings)
    found = odds(
        " ".join(words), system=forum.system, profile=forum.profile, rulings=rulings, lang=lang
    )
    if form == "json":
        text = json.dumps(asdict(found), ensure_ascii=False, indent=2) + "\n"
        output.write(text, lambda _: json.dumps(asdict(found), indent=2) + "\n")
    else:
        output.write(_text(found, lang))


def _text(odds: "Odds", lang: Lang) -> str:
    shares = [(", ".join(side.fighters), side.win) for side in odds.sides]
    if odds.no_winner:
        shares.append((say("odds.no_winner", lang), odds.no_winner))
    page = TextLayout(output.style())
    page.line(odds.system_title, "blue")
    page.gap()
    page.table(
        [[TextCell(_percent(p, lang), "bold", right=True), TextCell(who)] for who, p in shares]
    )
    page.gap()
    page.line(say("odds.rounds", lang, rounds=_decimal(odds.expected_rounds, 1, lang)))
    if odds.exact:
        page.line(say("odds.exact", lang))
    else:
        margin = _decimal(ceil(1000 * odds.margin) / 10, 1, lang)
        page.line(say("odds.estimated", lang, margin=margin))
    for note in odds.note.splitlines():
        page.line(note, "dim")
    return page.text()


def _percent(share: float, lang: Lang) -> str:
    """A chance that is only nearly nil or nearly certain is not rounded to look so."""
    shown = min(max(share, _LEAST_SHOWN), 1 - _LEAST_SHOWN) if 0 < share < 1 else share
    sign = "< " if share < shown else "> " if share > shown else ""
    return f"{sign}{_decimal(100 * shown, 2, lang)}%"


def _decimal(number: float, places: int, lang: Lang) -> str:
    return f"{number:.{places}f}".replace(".", say("odds.decimal_mark", lang))
