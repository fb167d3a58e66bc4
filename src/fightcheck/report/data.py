"""A report as plain dicts and lists."""

from collections.abc import Mapping
from typing import Any

from fightcheck.verdict import Report

Leaf = str | int | None


def to_dict(report: Report) -> dict[str, Any]:
    """The JSON report, which specs/schema/report.schema.json describes."""
    return {name: plain(value) for name, value in report_members(report).items()}


def plain(value: Any) -> Any:
    """Like `dataclasses.asdict`, but it gives lists, takes any mapping and copies no leaf."""
    if isinstance(value, Leaf):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return {name: plain(item) for name, item in _members(value).items()}


def _members(value: Any) -> Mapping[str, Any]:
    """The fields of a dataclass, or a mapping as it is."""
    names = getattr(value, "__dataclass_fields__", None)
    return value if names is None else {name: getattr(value, name) for name in names}


def report_members(report: Report) -> Mapping[str, Any]:
    """`format` comes first, so that a reader knows it before the rest."""
    return {"format": report.format, **_members(report)}
