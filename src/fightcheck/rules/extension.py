"""House rules: lays a spec's changes over the spec that it extends."""

from typing import Any

from fightcheck.documents import Section

_REPLACED_WHOLE = ("rows",)
"""New ranges never line up with the old ones, so a table's rows are not merged."""


def merge(base: Any, change: Any) -> Any:
    """Mappings merge, `null` removes, a mapping patches a list by rule id; all else replaces."""
    if isinstance(base, list) and isinstance(change, Section):
        return _patch(base, change)
    if not (isinstance(base, Section) and isinstance(change, Section)):
        return change
    merged = Section(base)
    merged.lines = change.lines
    for key, value in change.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = value if key in _REPLACED_WHOLE else merge(base.get(key), value)
    return merged


def without_lines(data: Any) -> Any:
    """A copy in which no error can point at a line of the wrong file."""
    if isinstance(data, Section):
        return Section({key: without_lines(value) for key, value in data.items()})
    return [without_lines(item) for item in data] if isinstance(data, list) else data


def _patch(items: list[Any], changes: Section) -> list[Any]:
    """Changes the first item of each rule, or adds one; `null` removes all of that rule."""
    patched = list(items)
    for rule, change in changes.items():
        found = [
            i
            for i, item in enumerate(patched)
            if isinstance(item, dict) and item.get("rule") == rule
        ]
        if change is None:
            patched = [item for index, item in enumerate(patched) if index not in found]
        elif found:
            patched[found[0]] = merge(patched[found[0]], change)
        else:
            patched.append(merge(Section({"rule": rule}), change))
    return patched
