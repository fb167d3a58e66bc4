"""`fightcheck explain`: what a finding's code means, with a thread that has it and one without."""

from pathlib import Path
from typing import Any, NamedTuple

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.cli.failures import unknown
from fightcheck.messages import Lang, say
from fightcheck.report.layout import TextCell, TextLayout
from fightcheck.resources import read_yaml
from fightcheck.verdict import SEVERITIES


class Illustration(NamedTuple):
    thread: str
    profile: str | None
    retyped: dict[str, str]
    """What the moderator typed in place of lines of the thread."""


def load_samples() -> dict[str, tuple[Illustration, Illustration]]:
    """The wrong and the right sample of each code."""
    source = Path(__file__).with_name("explain.yaml")
    return {
        code: (_sample(entry, "wrong"), _sample(entry, "right"))
        for code, entry in read_yaml(source).items()
    }


def _sample(entry: dict[str, Any], which: str) -> Illustration:
    profile = entry.get(f"{which}_profile", entry.get("profile"))
    return Illustration(entry[which], profile, entry.get(f"{which}_retyped", {}))


@click.command("explain", cls=Command, help="cli.explain")
@click.argument("code", required=False)
@options.lang_option
def command(code: str | None, lang: Lang) -> None:
    page = TextLayout(output.style())
    if code is None:
        _list_codes(page, lang)
    elif (known := code.strip("[] ").lower().replace("_", "-")) in SEVERITIES:
        _explain(page, known, lang)
    else:
        raise unknown("cli.no_such_code", code, SEVERITIES)
    output.write(page.text())


def _list_codes(page: TextLayout, lang: Lang) -> None:
    for severity in dict.fromkeys(SEVERITIES.values()):
        codes = [code for code in SEVERITIES if SEVERITIES[code] == severity]
        page.line(say(f"cli.explain_{severity}s", lang), "bold")
        page.items(
            [(TextCell(code, "blue"), TextCell(say(f"codes.{code}", lang))) for code in codes], 2
        )
        page.gap()
    page.line(say("cli.explain_more", lang), "dim")


def _explain(page: TextLayout, code: str, lang: Lang) -> None:
    severity = SEVERITIES[code]
    title = f"{say(f'report.{severity}', lang)} [{code}] "
    page.item(TextCell(title, "blue"), TextCell(say(f"codes.{code}", lang), "bold"))
    page.gap()
    page.line(say(f"codes.{code}.more", lang))
    wrong, right = load_samples()[code]
    _show(page, TextCell(say(f"cli.explain_with_{severity}", lang), "red"), wrong, lang)
    _show(page, TextCell(say(f"cli.explain_without_{severity}", lang), "green"), right, lang)


def _show(page: TextLayout, heading: TextCell, sample: Illustration, lang: Lang) -> None:
    page.gap()
    page.line(heading.text, heading.ink)
    for line in sample.thread.splitlines():
        page.line(f"{line} → {sample.retyped[line]}" if line in sample.retyped else line, indent=4)
    if sample.profile:
        page.line(say("cli.explain_profile", lang), "dim", indent=2)
        for line in sample.profile.splitlines():
            page.line(line, indent=4)
