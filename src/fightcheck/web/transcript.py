"""The thread as the page shows it: posts without their markup, and each finding's places marked."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from fightcheck.span import LineIndex, Span
from fightcheck.thread import Line, Topic, read_topics
from fightcheck.verdict import Report

_STRAY_LENGTH = 200


class _Mark(NamedTuple):
    """Characters of a line, and the number of the finding that points at them."""

    start: int
    end: int
    finding: int


@dataclass(slots=True)
class _Row:
    line: Line
    span: Span
    marks: list[_Mark] = field(default_factory=list)


def transcript(text: str, report: Report) -> list[dict[str, Any]]:
    """Post headings (`author`, `post`) and lines (`line`, `pieces`), in the order of the paste.

    A piece is its text and the findings that mark it. Findings are numbered from 0: first the
    report's own, then each fight's.
    """
    topics = read_topics(text)
    rows = sorted((_Row(line, line.span()) for line in _lines(topics)), key=lambda row: row.span)
    strays: dict[Span, _Row] = {}
    for number, span in _places(report):
        for row in _rows_under(span, rows) or [strays.setdefault(span, _stray(text, span))]:
            row.marks.append(_Mark(_index(row, span.start), _index(row, span.end), number))

    lines = LineIndex(text)
    entries: list[tuple[int, dict[str, Any]]] = [
        (post.span.start, {"author": post.author, "post": post.number})
        for topic in topics
        for post in topic.posts
        if post.author is not None
    ]
    entries += [
        (row.span.start, {"line": lines.number(row.span.start), "pieces": _pieces(row)})
        for row in (*rows, *strays.values())
    ]
    return [entry for _, entry in sorted(entries, key=lambda entry: entry[0])]


def _lines(topics: Iterable[Topic]) -> Iterator[Line]:
    for topic in topics:
        if topic.title:
            yield topic.title
        for post in topic.posts:
            yield from (line for line in post.lines if line.text.strip())


def _places(report: Report) -> Iterator[tuple[int, Span]]:
    findings = [*report.findings, *(each for fight in report.fights for each in fight.findings)]
    for number, finding in enumerate(findings):
        yield from ((number, Span(place.start, place.end)) for place in finding.places)


def _rows_under(span: Span, rows: list[_Row]) -> list[_Row]:
    first = bisect_right(rows, span.start, key=lambda row: row.span.end)
    last = bisect_left(rows, span.end, key=lambda row: row.span.start)
    return rows[first:last]


def _stray(text: str, span: Span) -> _Row:
    """A row for a place outside the posts' own words, such as the note of an edit."""
    line = Line(text[span.start : min(span.end, span.start + _STRAY_LENGTH)], ((0, span.start),))
    return _Row(line, span)


def _index(row: _Row, offset: int) -> int:
    """How many characters of the row stand before an offset of the paste."""
    indices = range(len(row.line.text))
    return bisect_left(indices, offset, key=lambda index: row.line.span(index).start)


def _pieces(row: _Row) -> list[tuple[str, list[int]]]:
    text = row.line.text
    cuts = sorted({0, len(text), *(cut for mark in row.marks for cut in (mark.start, mark.end))})
    pieces: list[tuple[str, list[int]]] = [(text[start:end], []) for start, end in pairwise(cuts)]
    for mark in row.marks:
        for _, findings in pieces[bisect_left(cuts, mark.start) : bisect_left(cuts, mark.end)]:
            findings.append(mark.finding)
    return pieces
