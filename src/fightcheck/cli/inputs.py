"""Reads a file, standard input or a forum's topic, never past the size limit."""

import sys
from pathlib import Path

from fightcheck.cli import output
from fightcheck.cli.failures import system_reason
from fightcheck.errors import InputError
from fightcheck.limits import PASTE_BYTES
from fightcheck.messages import Lang, Message, say

STDIN = "-"


def read_input(name: str, lang: Lang) -> bytes:
    """The bytes of file `name`, of the topic at that address, or of standard input for `-`."""
    if name.lower().startswith(("http://", "https://")):
        return _fetch(name, lang)
    shown = Message("cli.stdin") if name == STDIN else name
    try:
        data = _read_stdin(lang) if name == STDIN else _read_file(Path(name))
    except OSError as error:
        raise InputError("cli.cannot_read", name=shown, reason=system_reason(error)) from error
    if len(data) > PASTE_BYTES:
        raise InputError("cli.too_large", name=shown, megabytes=PASTE_BYTES >> 20)
    return data


def _fetch(address: str, lang: Lang) -> bytes:
    from fightcheck.cli.fetching import fetch_topic

    def show(count: int, total: int | None) -> None:
        if sys.stderr.isatty():
            output.status("\r" + say("cli.fetching", lang, count=count, total=total or "?"))

    try:
        show(0, None)
        return fetch_topic(address, show)
    finally:
        if sys.stderr.isatty():
            output.status("\n")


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
