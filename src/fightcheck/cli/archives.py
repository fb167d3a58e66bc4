"""Checks the files and folders of a command line, and delivers a document."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from fightcheck.cli import exits, output, saving
from fightcheck.errors import InputError
from fightcheck.messages import say
from fightcheck.report import Archive

if TYPE_CHECKING:
    from fightcheck.cli.checker import Checker

T = TypeVar("T")


def check_files(
    checker: "Checker",
    work: Callable[["Checker", str], T],
    names: Sequence[str],
    jobs: int | None,
    target: str | None,
) -> tuple[list[tuple[str, T | str]], tuple[str, ...]]:
    """Each thread with the result of `work` on it or the cause of its failure; and what was
    skipped as no thread."""
    from fightcheck.cli.folders import list_threads
    from fightcheck.cli.pool import check_all

    checker.check(b"", None)  # A wrong ruling or profile is refused once, not for every file.
    threads, skipped = list_threads(names, _report_file(target))
    if target and not saving.holds_report(target):
        saving.refuse_to_overwrite(target, skipped)
    if not threads:
        raise InputError("cli.no_threads", names=list(names))
    with (
        closing(check_all(checker, work, threads, jobs)) as results,
        click.progressbar(
            results,
            length=len(threads),
            label=say("cli.progress", checker.settings.lang),
            show_pos=True,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        ) as progress,
    ):
        return list(zip(threads, progress, strict=True)), tuple(skipped)


def exit_code(archive: Archive) -> int:
    nothing_checked = all(entry.failure for entry in archive.entries)
    return exits.REFUSED if nothing_checked else exits.OF_STATUS[archive.status]


def deliver(pieces: Iterable[str], checker: "Checker", target: str | None) -> None:
    if target:
        saving.save(pieces, target)
    else:
        for piece in pieces:
            output.write(piece, getattr(checker.format, "in_ascii", None))


def _report_file(target: str | None) -> os.stat_result | None:
    with suppress(OSError):
        return Path(target).stat() if target else os.fstat(sys.stdout.fileno())
    return None
