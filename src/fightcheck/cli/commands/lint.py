"""`fightcheck lint`: gaps, overlaps, unused names and unreachable rules in a spec."""

import click

from fightcheck.cli import exits, options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, say
from fightcheck.report.layout import TextLayout


@click.command("lint", cls=Command, help="lint.command")
@click.argument("spec", metavar="ID|SPEC")
@options.lang_option
def command(spec: str, lang: Lang) -> None:
    from fightcheck.oracle.lint import lint

    flaws, page = lint(spec), TextLayout(output.style())
    for flaw in flaws:
        line = [say("documents.line", lang, line=flaw.line)] if flaw.line else []
        page.line(f"{', '.join([spec, *line, flaw.keys])} [{flaw.code}]", "bold")
        page.line(flaw.message.say(lang), indent=2)
    page.gap()
    if flaws:
        page.line(say("lint.found", lang, count=len(flaws)), "red")
    else:
        page.line(say("lint.clean", lang, spec=spec), "green")
    output.write(page.text())
    click.get_current_context().exit(exits.OF_STATUS["errors" if flaws else "ok"])
