"""Shows, line by line, how a paste was read."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from fightcheck.log.record import Log, Mark, ReadLine
from fightcheck.log.words.scanner import noise_in
from fightcheck.thread.model import Line, Topic

_MACHINE = ("button", "shown", "code", "reason")


def trace(topics: Sequence[Topic], log: Log) -> Iterator[ReadLine]:
    doubts = (Mark(r.span, "doubt", "unread") for r in log.remarks if r.code == "unread")
    marks = sorted({*doubts, *(mark for record in log.records for mark in record.marks)})
    starts = [mark.span.start for mark in marks]
    for line in (line for topic in topics for post in topic.posts for line in post.lines):
        span = line.span()
        own = marks[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
        if any(mark.rule in _MACHINE for mark in own):
            yield ReadLine(span, line.text, "machine", tuple(own))
        elif any(mark.role != "ignored" and mark.sure for mark in own):
            yield ReadLine(span, line.text, "technical", tuple(sorted([*own, *_noise(line)])))
        else:
            yield ReadLine(span, line.text, "story", tuple(own))


def _noise(line: Line) -> Iterator[Mark]:
    for reason, start, end in noise_in(line.text):
        yield Mark(line.span(start, end), "ignored", reason)
