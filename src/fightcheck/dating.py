"""Reads each fight under the profile as it stood at its first roll.

A fight's date is only known once it has been read. So a topic is read under the profile of its
first post, and a fight is read again if the profile has changed for it by its own date.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from fightcheck.log import Log, Record
from fightcheck.log.record import Remark
from fightcheck.messages import Message
from fightcheck.profile import Patch, Profile, name_key, spell_moment
from fightcheck.thread import Topic
from fightcheck.thread.times import is_dated

Read = Callable[[Sequence[Topic], Profile], Log]


class Dated(NamedTuple):
    """A fight, the profile that it is judged by, and the times of its first and last rolls."""

    record: Record
    profile: Profile
    started: datetime | None
    ended: datetime | None


def read_dated(
    topics: Sequence[Topic], profile: Profile, day: datetime | None, read: Read
) -> tuple[list[Dated], list[Remark]]:
    """The fights, and the remarks that belong to none. `day` dates a fight that has no date."""
    fights: list[Dated] = []
    remarks: list[Remark] = []
    for topic in topics:
        opened = next((post.time for post in topic.posts if is_dated(post.time)), day)
        first = profile.at(opened)
        log = read([topic], first)
        remarks += log.remarks
        for at, record in enumerate(log.records):
            started, ended = _times(record) or (day, day)
            low, high = sorted((profile.stage(opened), profile.stage(started)))
            own = first
            if any(_concerns(patch, record) for patch in profile.history[low:high]):
                own = profile.at(started)
                record = _same_fight(record, read([_around(topic, log.records, at)], own))
            if started is None:
                record = record._replace(remarks=(*record.remarks, *_undated(record, profile)))
            fights.append(Dated(record, own, started, ended))
    return fights, remarks


def _times(record: Record) -> tuple[datetime, datetime] | None:
    """A roll added below the posts takes the time of the last one."""
    rolls = [roll.span.start for roll in record.rolls]

    def time_at(offset: int) -> datetime | None:
        own = (time for time, span in record.times if span.start <= offset < span.end)
        return next(own, record.times[-1][0] if record.times else None)

    started, ended = (time_at(rolls[at] if rolls else record.span.start) for at in (0, -1))
    return (started, max(started, ended)) if is_dated(started) and ended else None


def _concerns(patch: Patch, record: Record) -> bool:
    if patch.system or patch.aliases or not patch.rulings.keys().isdisjoint(record.system.rulings):
        return True
    names = {name_key(entrant.name) for entrant in record.entrants}
    return not names.isdisjoint(map(name_key, patch.sheets))


def _undated(record: Record, profile: Profile) -> Iterator[Remark]:
    changes = [patch.since for patch in profile.history if _concerns(patch, record)]
    if changes:
        message = Message("season.date_assumed", since=spell_moment(changes[-1]))
        yield Remark("date-assumed", message, record.entrants[0].span)


def _around(topic: Topic, records: Sequence[Record], at: int) -> Topic:
    """The posts from the fight before this one to the start of the next, which is context enough.
    A topic may hold hundreds of fights, and each may need its own profile."""
    starts = [post.span.start for post in topic.posts]
    if starts != sorted(starts):
        return topic
    first = max(0, bisect_right(starts, records[at - 1].span.start) - 1) if at > 1 else 0
    last = bisect_right(starts, records[at + 1].span.start) if at + 1 < len(records) else None
    return topic._replace(posts=topic.posts[first:last], title=None if first else topic.title)


def _same_fight(record: Record, again: Log) -> Record:
    def overlap(other: Record) -> int:
        return min(record.span.end, other.span.end) - max(record.span.start, other.span.start)

    if again.records and overlap(best := max(again.records, key=overlap)) > 0:
        return best
    doubt = Remark("unread", Message("season.no_fight_then"), record.entrants[0].span)
    return record._replace(remarks=(*record.remarks, doubt))
