"""The JSON report. An archive's has a line per fight, and lists its `files`."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from fightcheck.report.data import Leaf, members, plain, report_members, to_dict
from fightcheck.report.model import Archive, Checked, Entry
from fightcheck.report.safe import STEERING
from fightcheck.report.wording import Wording
from fightcheck.verdict import STATUSES, Report

_LEAVES = frozenset([str, int, bool, type(None)])
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def render(checked: Checked) -> str:
    return _indented(report_members(checked.report)) + "\n"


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


def _indented(value: Any, margin: str = "\n") -> str:
    """What `_dump` would give with `indent=2`, which makes `json` several times slower."""
    inner = margin + "  "
    fields = None if isinstance(value, tuple | list) else members(value)
    items = value if fields is None else fields.values()
    texts = [_leaf(item) if type(item) in _LEAVES else _indented(item, inner) for item in items]
    if fields is not None:
        return _blank_object(tuple(fields), margin) % tuple(texts)
    return f"[{inner}{f',{inner}'.join(texts)}{margin}]" if texts else "[]"


@lru_cache(maxsize=1024)
def _blank_object(names: tuple[str, ...], margin: str) -> str:
    """An object with these keys, and `%s` for each value."""
    fields = ",".join(f"{margin}  {_dump(name).replace('%', '%%')}: %s" for name in names)
    return f"{{{fields}{margin}}}" if names else "{}"


@lru_cache(maxsize=4096, typed=True)
def _leaf(value: Leaf) -> str:
    return _dump(value)


def _dump(value: object) -> str:
    return STEERING.sub(_escape, _ENCODER.encode(value))


def _escape(match: re.Match[str]) -> str:
    return json.dumps(match[0])[1:-1]
