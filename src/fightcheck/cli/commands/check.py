"""`fightcheck check`: one paste, or a whole archive."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fightcheck.cli import exits, options, output, saving
from fightcheck.cli.base import Command
from fightcheck.cli.inputs import STDIN, read_input
from fightcheck.errors import InputError
from fightcheck.messages import Lang, say
from fightcheck.report import FORMATS, Archive, Style

if TYPE_CHECKING:
    from fightcheck.cli.checker import Checker


@click.command("check", cls=Command, help="cli.check")
@click.argument("names", nargs=-1, metavar="[FILE | DIR | URL | -]...")
@options.system_option
@options.profile_option
@options.ruling_option
@click.option("--format", type=click.Choice(FORMATS), default="text", help="cli.format_option")
@click.option("-o", "--output", "target", metavar="FILE", help="cli.output_option")
@click.option("-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="cli.jobs_option")
@options.lang_option
def command(
    names: tuple[str, ...],
    system: str | None,
    profile: str | None,
    rulings: Mapping[str, str],
    format: str,
    target: str | None,
    jobs: int | None,
    lang: Lang,
) -> int:
    from fightcheck.cli.checker import Checker, Settings

    saving.refuse_to_overwrite(target, [*(names or [STDIN]), system, profile])
    style = Style() if target else output.style()
    checker = Checker(Settings(system, profile, rulings, lang, format, style))
    if len(names) > 1 or any(map(os.path.isdir, names)):
        archive = _check_archive(checker, names, jobs, target)
        document, code = checker.format.join(archive), exits.OF_STATUS[archive.status]
        if all(entry.failure for entry in archive.entries):
            code = exits.REFUSED
    else:
        name = names[0] if names else STDIN
        checked = checker.check(read_input(name, lang), None if name == STDIN else name)
        document, code = checker.format.render(checked), exits.OF_STATUS[checked.report.status]
    if target:
        saving.save(document, target)
    else:
        output.write(document, getattr(checker.format, "in_ascii", None))
    return code


def _check_archive(
    checker: "Checker", names: Sequence[str], jobs: int | None, target: str | None
) -> Archive:
    from fightcheck.cli.folders import list_threads
    from fightcheck.cli.pool import check_all

    lang = checker.settings.lang
    checker.check(b"", None)  # A wrong ruling or profile is refused once, not for every file.
    threads, skipped = list_threads(names, _report_file(target))
    if target and not saving.holds_report(target):
        saving.refuse_to_overwrite(target, skipped)
    if not threads:
        raise InputError("cli.no_threads", names=list(names))
    with (
        closing(check_all(checker, threads, jobs)) as entries,
        click.progressbar(
            entries,
            length=len(threads),
            label=say("cli.progress", lang),
            show_pos=True,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        ) as progress,
    ):
        return Archive(tuple(progress), tuple(skipped), lang, checker.settings.style)


def _report_file(target: str | None) -> os.stat_result | None:
    with suppress(OSError):
        return Path(target).stat() if target else os.fstat(sys.stdout.fileno())
    return None
