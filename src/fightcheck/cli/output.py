"""Writes text so that it arrives readable, wherever the stream leads.

Everything is UTF-8, but for two readers that cannot take it: a terminal in another encoding, and
a Windows pipe, whose other end (PowerShell's `>`, `more`, `clip`) expects the console's code page.
"""

import errno
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from fightcheck.cli.failures import system_reason
from fightcheck.errors import InputError
from fightcheck.report import Style
from fightcheck.report.safe import one_line

_PLAIN_MARKS = {
    **dict.fromkeys("«»„“”", '"'),
    **dict.fromkeys("—–−·", "-"),
    **{"…": "...", "→": "->", "×": "x", "≠": "!=", "≤": "<=", "≥": ">=", "\ufeff": ""},
}


class ReaderGoneError(Exception):
    """The other end of the pipe was closed, as `head` does."""


def write(text: str, in_ascii: Callable[[str], str] | None = None) -> None:
    """Prints to standard output. `in_ascii` is the format's own way round a code page."""
    try:
        _send(sys.stdout, text, in_ascii)
    except OSError as error:
        # Python flushes again on exit, and would print the same error as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL.
            raise ReaderGoneError from error
        raise InputError("cli.cannot_write", name="stdout", reason=system_reason(error)) from error


def warn(line: str) -> None:
    """Prints one line to standard error, whatever users' text it quotes."""
    status(one_line(line) + "\n")


def status(text: str) -> None:
    """Prints the program's own words to standard error, as they are."""
    with suppress(OSError):
        _send(sys.stderr, text, None)


def style() -> Style:
    """What standard output can show."""
    return Style(_wants_colour(), _terminal_width())


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.stdout.isatty() and _enable_escapes()


def _terminal_width() -> int | None:
    """None when standard output is no terminal, and so lines are left whole."""
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    except (OSError, ValueError):
        return None


def _send(stream: TextIO, text: str, in_ascii: Callable[[str], str] | None) -> None:
    encoding = _encoding_for(stream)
    if encoding != "utf-8":
        text = in_ascii(text) if in_ascii else _with_plain_marks(text, encoding)
    stream.flush()
    data = memoryview(text.encode(encoding, "replace"))
    while data:  # An unbuffered stream may take only a part.
        data = data[stream.buffer.write(data) :]
    stream.buffer.flush()


def _encoding_for(stream: TextIO) -> str:
    if stream.isatty():
        wanted: str | None = stream.encoding
    else:
        wanted = _console_code_page() if _is_pipe(stream) else None
    return wanted if wanted and wanted != "cp65001" and _holds("я", wanted) else "utf-8"


def _console_code_page() -> str | None:
    return os.device_encoding(2) if sys.platform == "win32" else None


def _is_pipe(stream: TextIO) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def _holds(character: str, encoding: str) -> bool:
    try:
        character.encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def _with_plain_marks(text: str, encoding: str) -> str:
    lacking = {ord(mark): to for mark, to in _PLAIN_MARKS.items() if not _holds(mark, encoding)}
    return text.translate(lacking)


def _enable_escapes() -> bool:
    """Asks a Windows console to obey ANSI colours; an old one refuses."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        virtual_terminal_processing = 0x0004
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | virtual_terminal_processing)
        )
    return True
