"""Reads a file or standard input, never past the size limit."""

import sys
from pathlib import Path

from fightcheck.cli import output
from fightcheck.cli.failures import system_reason
from fightcheck.errors import InputError
from fightcheck.limits import PASTE_BYTES
from fightcheck.messages import Lang, Message, say

STDIN = "-"


def read_input(name: str, lang: Lang) -> bytes:
    """The bytes of file `name`, or of standard input for `-`."""
    shown = Message("cli.stdin") if name == STDIN else name
    try:
        data = _read_stdin(lang) if name == STDIN else _read_file(Path(name))
    except OSError as error:
        raise InputError("cli.cannot_read", name=shown, reason=system_reason(error)) from error
    if len(data) > PASTE_BYTES:
        raise InputError("cli.too_large", name=shown, megabytes=PASTE_BYTES >> 20)
    return data


def _read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(PASTE_BYTES + 1)


def _read_stdin(lang: Lang) -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        output.warn(say("cli.paste_here", lang, keys=keys))
    return sys.stdin.buffer.read(PASTE_BYTES + 1)
