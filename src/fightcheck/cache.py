"""Keeps the results of slow start-up work between runs of the command.

It is off until `enable` is called, so `check()` by itself writes nothing. An entry is named by a
hash of everything that it was made from, so it cannot be stale, and starts with a hash of its own
bytes, so a damaged one is noticed. Whatever goes wrong, the work is simply done again.
"""

import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import source_hash
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")

_DIGEST_SIZE = len(source_hash(b""))
_INSTALLED = Path(__file__).stat().st_mtime_ns
"""Sets one installed release's entries apart from another's."""
_folder: Path | None = None


def enable() -> None:
    """Uses the user's own cache folder, if there is one that nobody else can write to."""
    global _folder
    with suppress(OSError, RuntimeError):
        home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = (Path(home) if home else Path.home() / ".cache") / "fightcheck"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _folder = folder if _is_private(folder) else None


def is_enabled() -> bool:
    return _folder is not None


def cached(make: Callable[[], T], *made_from: str | Path) -> T:
    """`make` gives built-in types only, with no subclasses. A path stands for the file's bytes."""
    if _folder is None:
        return make()
    path = _folder / _name(sys.version, str(_INSTALLED), *made_from)
    with suppress(OSError):
        stored = path.read_bytes()
        digest, content = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
        if digest == _digest(path, content):
            return cast(T, marshal.loads(content))
    made = make()
    content = marshal.dumps(cast(Any, made))
    with suppress(OSError):
        path.write_bytes(_digest(path, content) + content)
    return made


def _name(*sources: str | Path) -> str:
    contents = (each.read_bytes() if isinstance(each, Path) else each.encode() for each in sources)
    return source_hash(b"\0".join(contents)).hex()


def _digest(path: Path, content: bytes) -> bytes:
    return source_hash(path.name.encode() + content)


def _is_private(folder: Path) -> bool:
    if sys.platform == "win32":
        return True
    status = folder.stat()
    return status.st_uid == os.getuid() and not status.st_mode & 0o022
