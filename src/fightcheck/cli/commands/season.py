"""`fightcheck season`: an archive's fights in the order of their dates, with standings."""

from collections.abc import Mapping
from datetime import date

import click

from fightcheck.cli import archives, options, output, saving
from fightcheck.cli.base import Command
from fightcheck.messages import Lang
from fightcheck.report import Archive, Entry, Style
from fightcheck.report.standings import SEASON_FORMATS, render_season


@click.command("season", cls=Command, help="season.command")
@click.argument("names", nargs=-1, required=True, metavar="PATH...")
@options.system_option
@options.profile_option
@options.ruling_option
@options.date_option
@options.format_option(tuple(SEASON_FORMATS))
@options.output_option
@options.jobs_option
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
    lang: Lang,
) -> int:
    from fightcheck.cli.checker import Checker, Settings
    from fightcheck.seasons import season

    saving.refuse_to_overwrite(target, [*names, system, profile])
    style = Style() if target else output.style()
    checker = Checker(Settings(system, profile, rulings, lang, format, style, day))
    results, skipped = archives.check_files(checker, Checker.report, names, jobs, target)
    reports = [result for _, result in results if not isinstance(result, str)]
    whole = season(reports, profile=checker.profile, lang=lang)
    followed = iter(whole.reports)
    entries = tuple(
        Entry(name, failure=result)
        if isinstance(result, str)
        else checker.entry_of(next(followed), name)
        for name, result in results
    )
    archive = Archive(entries, skipped, lang, style)
    archives.deliver([render_season(whole, archive, format)], checker, target)
    return archives.exit_code(archive)
