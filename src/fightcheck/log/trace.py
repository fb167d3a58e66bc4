"""Shows, line by line, how a paste was read."""

from collections.abc import Iterator, Sequence

from fightcheck.log.record import Declaration, Log, Mark, Presence, ReadLine, Roll
from fightcheck.thread.model import Topic


def trace(topics: Sequence[Topic], log: Log) -> Iterator[ReadLine]:
    marks = sorted(_marks(log))
    for line in (line for topic in topics for post in topic.posts for line in post.lines):
        span = line.span()
        own = tuple(mark for mark in marks if span.start <= mark.span.start < span.end)
        yield ReadLine(span, line.text, "technical" if own else "story", own)


def _marks(log: Log) -> Iterator[Mark]:
    for record in log.records:
        for entry in record.entries:
            rule = type(entry).__name__.lower()
            if isinstance(entry, Roll):
                yield Mark(entry.span, "roll", rule)
            elif isinstance(entry, Declaration | Presence):
                yield Mark(entry.span, "declaration", rule)
            else:
                yield Mark(entry.span, "claim", rule)
