"""A report as plain dicts and lists."""

from collections.abc import Mapping
from typing import Any

from fightcheck.verdict import Report


def to_dict(report: Report) -> dict[str, Any]:
    """The JSON report, which specs/schema/report.schema.json describes."""
    return {"format": report.format, **plain(report)}


def plain(value: Any) -> Any:
    """Like `dataclasses.asdict`, but it gives lists, takes any mapping and copies no leaf."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return {name: plain(getattr(value, name)) for name in value.__dataclass_fields__}
