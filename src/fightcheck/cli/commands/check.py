"""`fightcheck check`: one paste, or a whole archive."""

import os
from collections.abc import Iterable, Mapping
from datetime import date

import click

from fightcheck.cli import archives, exits, options, output, saving
from fightcheck.cli.base import Command
from fightcheck.cli.inputs import STDIN, read_input
from fightcheck.errors import InputError
from fightcheck.memory import put_off_collections
from fightcheck.messages import Lang
from fightcheck.report import FORMATS, Archive, Entry, Style


@click.command("check", cls=Command, help="cli.check")
@click.argument("names", nargs=-1, metavar="[FILE | DIR | URL | -]...")
@options.system_option
@options.profile_option
@options.ruling_option
@options.date_option
@options.format_option(FORMATS)
@options.output_option
@options.jobs_option
@click.option("--trace", is_flag=True, help="cli.trace_option")
@options.lang_option
def command(
    names: tuple[str, ...],
    system: str | None,
    profile: str | None,
    rulings: Mapping[str, str],
    day: date | None,
    format: str,
    target: str | None,
    jobs: int | None,
    trace: bool,
    lang: Lang,
) -> int:
    from fightcheck.cli.checker import Checker, Settings

    saving.refuse_to_overwrite(target, [*(names or [STDIN]), system, profile])
    style = Style() if target else output.style()
    checker = Checker(Settings(system, profile, rulings, lang, format, style, day))
    is_archive = len(names) > 1 or any(map(os.path.isdir, names))
    name = names[0] if names else STDIN
    if trace and (is_archive or format != "text"):
        raise InputError("cli.trace_alone")
    document: Iterable[str]
    if trace:
        traced, report = checker.trace(read_input(name, lang), None if name == STDIN else name)
        document, code = [traced], exits.OF_STATUS[report.status]
    elif is_archive:
        results, skipped = archives.check_files(checker, Checker.entry, names, jobs, target)
        entries = (Entry(name, failure=r) if isinstance(r, str) else r for name, r in results)
        archive = Archive(tuple(entries), skipped, lang, style)
        document, code = [checker.format.join(archive)], archives.exit_code(archive)
    else:
        put_off_collections()
        checked = checker.check(read_input(name, lang), None if name == STDIN else name)
        document, code = checker.document(checked), exits.OF_STATUS[checked.report.status]
    archives.deliver(document, checker, target)
    return code
