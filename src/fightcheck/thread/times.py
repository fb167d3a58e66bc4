"""The times of posts. All are naive: only the gaps between them, and their seconds, matter."""

import re
from datetime import date, datetime, time, timedelta
from typing import TypeGuard

from fightcheck.thread.model import Post

TIME = (
    r"(?:\d{4}-\d\d-\d\d|\d\d\.\d\d\.(?:\d{4}|\d\d)|сегодня|вчера)"
    r",? ?(?:в )?\d\d?:\d\d(?::\d\d)?"
)
"""A post's time as a page shows it. To be matched in any letter case."""

_EPOCH = datetime(1970, 1, 1)
_YESTERDAY, _TODAY = date(1900, 1, 1), date(1900, 1, 2)
"""Stand-ins, until `settle_days` has seen the whole topic."""


def shown_time(text: str) -> datetime | None:
    """The time that `TIME` matched, or None if there is no such moment."""
    day, clock = re.split(r"[, вВ]*(?=\d\d?:)", text, maxsplit=1)
    hour, minute, second, *_ = map(int, f"{clock}:0".split(":"))
    try:
        return datetime.combine(_day(day.lower()), time(hour, minute, second))
    except ValueError:
        return None


def unix_time(seconds: int | None) -> datetime | None:
    return _EPOCH + timedelta(seconds=seconds) if seconds and seconds < 10**10 else None


def is_dated(moment: datetime | None) -> TypeGuard[datetime]:
    """False for «Сегодня» and «Вчера» in a topic that has no other dates."""
    return moment is not None and moment.date() > _TODAY


def settle_days(posts: list[Post]) -> tuple[Post, ...]:
    """Puts «Вчера» and «Сегодня» on the earliest days they can be, so no gap is invented."""
    days = {post.time.date() for post in posts if post.time}
    dated = days - {_YESTERDAY, _TODAY}
    if dated == days or not dated:
        return tuple(posts)
    shift = max(dated) + timedelta(days=1) - min(days - dated)
    return tuple(
        post._replace(time=post.time + shift)
        if post.time and post.time.date() not in dated
        else post
        for post in posts
    )


def _day(text: str) -> date:
    if text in ("вчера", "сегодня"):
        return _YESTERDAY if text == "вчера" else _TODAY
    first, month, last = map(int, re.split("[-.]", text))
    year, day = (first, last) if "-" in text else (last + 2000 * (last < 100), first)
    if year not in range(1970, 3000):
        raise ValueError(text)
    return date(year, month, day)
