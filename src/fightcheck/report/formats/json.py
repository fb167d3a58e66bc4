"""The JSON report. An archive's has a line per fight, and lists its `files`."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from fightcheck.report.data import plain, report_members, to_dict
from fightcheck.report.model import Archive, Checked, Entry
from fightcheck.report.safe import STEERING
from fightcheck.report.wording import Wording
from fightcheck.verdict import STATUSES, Report

_CONSTANTS = {None: "null", False: "false", True: "true"}
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def render(checked: Checked) -> str:
    return "".join(stream(checked))


def stream(checked: Checked) -> Iterator[str]:
    """The document a fight at a time. It is ten times the size of a paste of bare rolls."""
    members = report_members(checked.report)
    for name, opening in _openings(tuple(members), "\n  "):
        if name == "fights" and members[name]:
            for at, fight in enumerate(members[name]):
                yield _indented(",\n    " if at else f"{opening}[\n    ", fight, "\n    ")
            yield "\n  ]"
        else:
            yield _indented(opening, members[name], "\n  ")
    yield "\n}\n"


def part(checked: Checked) -> str:
    return ",\n".join(_dump(plain(fight)) for fight in checked.report.fights)


def join(archive: Archive, **more: object) -> str:
    entries = archive.entries
    head = to_dict(Report(archive.status, archive.verdict, archive.lang, fights=()))
    fields = {name: _dump(value) for name, value in head.items()} | {
        "headline": _dump(Wording(archive.lang)(archive.gist)),
        "fights": _array(entry.part for entry in entries if entry.part),
        "findings": _array(
            _dump({"source": entry.source, **plain(finding)})
            for entry in entries
            for finding in entry.findings
        ),
        "files": _array(_dump(_file(entry)) for entry in entries),
        "skipped": _dump(archive.skipped),
        **{name: _dump(value) for name, value in more.items()},
    }
    return "{" + ",\n".join(f'"{name}": {value}' for name, value in fields.items()) + "}\n"


def in_ascii(document: str) -> str:
    return re.sub(r"[^\x00-\x7f]+", _escape, document)


def _file(entry: Entry) -> dict[str, object]:
    return {
        "source": entry.source,
        "status": STATUSES[entry.verdict],
        "fights": len(entry.fights),
        "failure": entry.failure,
    }


def _array(items: Iterable[str]) -> str:
    lines = ",\n".join(items)
    return f"[\n{lines}\n]" if lines else "[]"


def _indented(opening: str, value: object, margin: str) -> str:
    out = [opening]
    _write(value, margin, out)
    return "".join(out)


def _write(value: Any, margin: str, out: list[str]) -> None:
    """What `_dump` would give with `indent=2`, which makes `json` four times slower."""
    inner = margin + "  "
    if isinstance(value, (tuple, list)):
        opening = "[" + inner
        for item in value:
            out.append(opening)
            opening = "," + inner
            _write(item, inner, out)
        out.append(margin + "]" if value else "[]")
    elif leaf := _LEAVES.get(type(value)):
        out.append(leaf(value))
    else:
        fields = getattr(value, "__dataclass_fields__", None)
        for name, opening in _openings(tuple(fields or value), inner):
            out.append(opening)
            item = getattr(value, name) if fields else value[name]
            if leaf := _LEAVES.get(type(item)):
                out.append(leaf(item))
            else:
                _write(item, inner, out)
        out.append(margin + "}" if value else "{}")


@lru_cache(maxsize=1024)
def _openings(names: tuple[str, ...], margin: str) -> list[tuple[str, str]]:
    """Each key of an object, with all that stands before its value."""
    return [(name, f"{',' if at else '{'}{margin}{_dump(name)}: ") for at, name in enumerate(names)]


def _dump(value: object) -> str:
    return STEERING.sub(_escape, _ENCODER.encode(value))


def _escape(match: re.Match[str]) -> str:
    return json.dumps(match[0])[1:-1]


_LEAVES: dict[type, Callable[[Any], str]] = {
    str: lru_cache(maxsize=4096)(_dump),
    int: str,
    bool: _CONSTANTS.__getitem__,
    type(None): _CONSTANTS.__getitem__,
}
