"""Finds where each post starts, whatever the skin shows there."""

from datetime import datetime
from typing import NamedTuple

from fightcheck.thread.copied import wording
from fightcheck.thread.times import shown_time

_ABOVE_FIELDS = 7
"""The most lines between a header and the first profile field."""
_FIELDS = 12


class Header(NamedTuple):
    """Lines `start` to `end`, after which the author stands. It may take no lines at all."""

    start: int
    end: int
    number: int | None = None
    time: datetime | None = None


def find_headers(texts: list[str]) -> list[Header]:
    headers = _written(texts)
    if not headers:
        return _above_profiles(texts) or _counted(texts)
    # A selection often starts just below the first header.
    first = headers[0]
    cut_off = _above_profiles(texts[: first.start])[-1:]
    number = first.number - 1 if first.number else None
    return [header._replace(number=number or None) for header in cut_off] + headers


def _written(texts: list[str]) -> list[Header]:
    """Headers with at least two of the word, the number and the time, on up to three lines."""
    headers: list[Header] = []
    for start, text in enumerate(texts):
        if len(text) > 50 or (headers and start < headers[-1].end):
            continue
        if wording.HEADER.fullmatch(text):
            ends = range(min(start + 3, len(texts)), start, -1)
            found = (_header(texts, start, end, parts=2) for end in ends)
            headers += [header for header in found if header][:1]
    return headers


def _header(texts: list[str], start: int, end: int, *, parts: int) -> Header | None:
    match = wording.HEADER.fullmatch(" ".join(texts[start:end]))
    if not match or sum(map(bool, match.groups())) < parts:
        return None
    number = int(match["number"]) if match["number"] else None
    return Header(start, end, number, shown_time(match["time"]) if match["time"] else None)


def _above_profiles(texts: list[str]) -> list[Header]:
    """Where the header is a bare number or nothing, a field that every profile has gives it."""
    headers: list[Header] = []
    floor = 0
    for at, text in enumerate(texts):
        if wording.POST_COUNT.match(text):
            top = at
            while top > floor and wording.ANY_FIELD.match(texts[top - 1]) and at - top < _FIELDS:
                top -= 1
            headers += filter(None, [_above(texts, min(at, top + 1), floor)])
            floor = at + 1
    return headers


def _above(texts: list[str], field: int, floor: int) -> Header | None:
    for at in range(field - 1, max(floor, field - _ABOVE_FIELDS) - 1, -1):
        text = texts[at]
        if at + 1 < field and (header := _header(texts, at, at + 1, parts=1)):
            return header
        if _ends_something(text) or wording.holds_roll(text):
            return Header(at + 1, at + 1) if at + 1 < field else None
    return Header(0, 0) if floor == 0 < field <= _ABOVE_FIELDS else None


def _counted(texts: list[str]) -> list[Header]:
    """With no profiles either: the numbers that the page's counter promises, each above a name."""
    headers = []
    expected = None
    for at, text in enumerate(texts[:-1]):
        if counter := wording.COUNTER.match(text):
            expected = int(counter["first"])
        elif (
            expected
            and text == str(expected)
            and wording.is_name(texts[at + 1])
            and _ends_something(texts[at - 1])
        ):
            headers.append(Header(at, at + 1, expected))
            expected += 1
    return headers


def _ends_something(text: str) -> bool:
    if wording.RATING.fullmatch(text) or wording.is_furniture(text):
        return True
    return wording.is_post_end(text)
