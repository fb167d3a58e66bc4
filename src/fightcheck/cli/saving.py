"""Writes a report to a file without losing anything: neither an input, nor the last good report."""

import os
import re
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fightcheck.cli.failures import system_reason
from fightcheck.errors import InputError
from fightcheck.messages import LANGS, say
from fightcheck.verdict import STATUSES

_HEAD = 1024
_FILE_HEADING = re.compile(r"=== .+\.[A-Za-z]+ ===\n")
"""It names a file, where a thread's «=== 1 раунд ===» does not."""


def save(pieces: Iterable[str], name: str) -> None:
    """The file is replaced whole or not at all. A device or a pipe is simply written to."""
    data, path = b"".join(piece.encode("utf-8", "replace") for piece in pieces), Path(name)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise InputError("cli.cannot_write", name=name, reason=system_reason(error)) from error


def refuse_to_overwrite(target: str | None, inputs: Iterable[str | None]) -> None:
    """`inputs` are the names of files that are read; `-` is whatever standard input comes from."""
    if target and any(name and _is_same(target, name) for name in inputs):
        raise InputError("cli.output_is_input", name=target)


def holds_report(name: str) -> bool:
    """Whether a file is empty, or begins as a report of ours does in some format."""
    try:
        with Path(name).open(encoding="utf-8-sig", errors="replace") as file:
            head = file.read(_HEAD)
    except OSError:
        return False
    openings = ['{"format": 1,\n"status"', '{\n  "format": 1,\n  "status"', "# language:"]
    for lang in LANGS:
        openings += [say(f"report.{verdict}", lang) for verdict in STATUSES]
        openings += [
            say("report.csv_source", lang) + ";",
            say("season.name", lang) + ";",
            say("season.standings", lang),
        ]
    is_ours = " · fightcheck</title>" in head or bool(_FILE_HEADING.match(head))
    return not head or is_ours or head.removeprefix("[b]").startswith(tuple(openings))


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".fightcheck-{os.urandom(4).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            path.open("r+b").close()  # Renaming would get round a file's own protection.
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_same(target: str, name: str) -> bool:
    with suppress(OSError, ValueError, AttributeError):
        source = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
        return stat.S_ISREG(source.st_mode) and os.path.samestat(source, Path(target).stat())
    return False
