"""Finds the threads among the files and folders of a command line."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fightcheck.limits import DOCUMENT_BYTES

_LITTER = {"thumbs.db", "desktop.ini"}
_ASSETS = re.compile(r"(.+)[_.]files")


class Listing(NamedTuple):
    threads: list[str]
    skipped: list[str]
    """What lay in a folder and is no thread, such as a profile."""


def list_threads(names: Iterable[str], report: os.stat_result | None) -> Listing:
    """Named files as they come, each folder in natural order, nothing twice.

    `report` is the file being written, which may lie in the folder that is checked.
    """
    threads: dict[str, str] = {}
    skipped = []
    for name in names:
        if not os.path.isdir(name):  # noqa: PTH112 (pathlib raises on a name too long)
            threads.setdefault(os.path.normpath(name), name)
            continue
        for path, is_thread in _walk(Path(name)):
            if is_thread and not _is_same(path, report):
                threads.setdefault(os.path.normpath(path), str(path))
            else:
                skipped.append(str(path))
    return Listing(list(threads.values()), skipped)


def _walk(root: Path) -> Iterator[tuple[Path, bool]]:
    """What cannot be opened is passed on as a thread, so that its failure gets reported."""
    seen = set()
    pending = [root]
    while pending:
        path = pending.pop()
        try:
            if not path.is_dir():
                yield path, _may_be_thread(path)
            elif path != root and _holds_page_assets(path):
                yield path, False
            elif (real := path.resolve()) not in seen:
                seen.add(real)
                pending += sorted(_visible_in(path), key=_natural_order, reverse=True)
        except OSError:
            yield path, True


def _visible_in(folder: Path) -> list[Path]:
    return [
        path
        for path in folder.iterdir()
        if not path.name.startswith(".") and path.name.lower() not in _LITTER
    ]


def _natural_order(path: Path) -> tuple[str, str]:
    """Numbers in a name sort by value: «бой 2» comes before «бой 10»."""
    return re.sub(r"[0-9]+", lambda run: run[0].zfill(20), path.name.casefold()), path.name


def _holds_page_assets(folder: Path) -> bool:
    """A browser saves `page.html` with its pictures and scripts in `page_files`."""
    match = _ASSETS.fullmatch(folder.name)
    return bool(match and any(folder.with_name(match[1] + s).exists() for s in (".html", ".htm")))


def _may_be_thread(path: Path) -> bool:
    if path.exists() and not path.is_file():  # Reading a named pipe would wait for ever.
        return False
    suffix = path.suffix.lower()
    return suffix not in (".yaml", ".yml") and not (suffix == ".json" and _is_our_json(path))


def _is_our_json(path: Path) -> bool:
    """Profiles, specs and reports have a `format`; the forum's own JSON has none."""
    if path.stat().st_size <= DOCUMENT_BYTES and b'"format"' in (data := path.read_bytes()):
        with suppress(ValueError, RecursionError):
            document = json.loads(data)
            return isinstance(document, dict) and "format" in document
    return False


def _is_same(path: Path, other: os.stat_result | None) -> bool:
    with suppress(OSError):
        return other is not None and os.path.samestat(path.stat(), other)
    return False
