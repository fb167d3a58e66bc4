"""The thread as the page shows it: posts without their markup, marked with how they were read."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from fightcheck.api import Examined
from fightcheck.dice import Scheme
from fightcheck.log import trace
from fightcheck.log.record import Declaration, Log, Mark, ReadLine, WrittenRoll
from fightcheck.messages import Lang, catalogue, say
from fightcheck.report.model import all_findings
from fightcheck.span import LineIndex, Span
from fightcheck.thread import Line, Paste, Post, Thrown, thrown_in
from fightcheck.web.request import Json


@dataclass(slots=True)
class _Row:
    """A `line` of the thread, or only `words` that stand for a place, such as a picture."""

    form: str
    span: Span
    post: Post | None
    line: Line | None = None
    words: str = ""
    findings: list[tuple[Span, int]] = field(default_factory=list)
    """Each place that a finding points at, and that finding's number."""
    correction: int | None = None
    thrown: list[Thrown] = field(default_factory=list)
    read: ReadLine | None = None
    owners: list[tuple[Span, str]] = field(default_factory=list)
    """Each roll or declaration that it has a part of, and whose that is."""

    @property
    def is_mere_story(self) -> bool:
        """A roll's place may take in the story around it, which is not what a finding is about."""
        return self.read is not None and all(mark.role == "ignored" for mark in self.read.marks)

    @property
    def text(self) -> str:
        return self.line.text if self.line else self.words

    def characters(self, span: Span) -> Span:
        """Which characters of the text stand at a place of the paste."""
        if not (line := self.line):
            return Span(0, len(self.words))
        indices = range(len(line.text))
        return Span(*(bisect_left(indices, at, key=lambda i: line.span(i).start) for at in span))


def transcript(examined: Examined, scheme: Scheme | None = None) -> list[Json]:
    """The rows in the order of the topic. docs/page.md describes their fields."""
    report, paste, log = examined
    rows = list(_rows(paste, report.lang))
    inner = _Places([row for row in rows if row.form != "heading"])
    headings = _Places([row for row in rows if row.form == "heading"])
    _add_readings(rows, inner, paste, log)
    for number, finding in enumerate(all_findings(report)):
        for span in (Span(place.start, place.end) for place in finding.places):
            under = inner.under(span) or headings.under(span)[:1]
            for row in [row for row in under if not row.is_mere_story] or under:
                row.findings.append((span, number))
    for number, made in enumerate(paste.corrections):
        for row in inner.under(made.span) if made.span else ():
            row.correction = number
    for post in (post for topic in paste.topics for post in topic.posts):
        for offset, thrown in thrown_in(post, scheme).items():
            for row in inner.under(Span(offset, offset + 1)):
                row.thrown.append(thrown)
    numbers = LineIndex(paste.text)
    return [_json(row, paste, numbers, report.lang) for row in rows]


def _rows(paste: Paste, lang: Lang) -> Iterator[_Row]:
    picture = say("web.row_picture", lang)
    dropped = [
        _Row("dropped", made.span, None, words=made.was or picture)
        for made in paste.corrections
        if made.span and made.correction.kind == "drop"
    ]
    posts = [post for topic in paste.topics for post in topic.posts]
    yield from (row for row in dropped if not any(_holds(post, row) for post in posts))
    for topic in paste.topics:
        if topic.title:
            yield _Row("line", topic.title.span(), None, topic.title)
        for post in topic.posts:
            if post.author is not None:
                yield _Row("heading", post.span, post, words=post.author)
            rows = [
                _Row("line", each.span(), post, each) for each in post.lines if each.text.strip()
            ]
            rows += [
                _Row(row.form, row.span, post, words=row.words)
                for row in dropped
                if _holds(post, row)
            ]
            rows += [
                _Row("concealed", span, post, words=say(f"web.row_{kind}", lang))
                for kind, span in post.concealed
            ]
            yield from sorted(rows, key=lambda row: row.span)


def _holds(post: Post, row: _Row) -> bool:
    return post.span.start <= row.span.start < post.span.end


class _Places:
    """Finds rows by their place. One may lie inside another, as a picture does in its line."""

    def __init__(self, rows: list[_Row]) -> None:
        self._rows = sorted(rows, key=lambda row: row.span)
        self._reach = list(accumulate((row.span.end for row in self._rows), max))

    def under(self, span: Span) -> list[_Row]:
        first = bisect_right(self._reach, span.start)
        last = bisect_left(self._rows, span.end, key=lambda row: row.span.start)
        rows = [row for row in self._rows[first:last] if row.span.end > span.start]
        return [row for row in rows if row.span == span] or rows


def _add_readings(rows: list[_Row], places: _Places, paste: Paste, log: Log) -> None:
    readings = {read.span: read for read in trace(paste.topics, log)}
    for row in rows:
        row.read = readings.get(row.span) if row.line else None
    for entry in (entry for record in log.records for entry in record.entries):
        if isinstance(entry, WrittenRoll | Declaration) and entry.fighter:
            for row in places.under(entry.span):
                row.owners.append((entry.span, entry.fighter))


def _json(row: _Row, paste: Paste, numbers: LineIndex, lang: Lang) -> Json:
    marks = row.read.marks if row.read else ()
    fields = {
        "form": row.form,
        "post": row.post.number if row.post else None,
        "line": None if row.post and row.post.author else numbers.number(row.span.start),
        "origin": paste.origin(row.span),
        "correction": row.correction,
        "kind": row.read.kind if row.read else None,
        "marks": [_mark(row, mark, lang) for mark in marks] or None,
        "faces": [face for each in row.thrown if not each.doubt for face in each.faces or ()]
        or None,
        "pieces": _pieces(row, marks),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _mark(row: _Row, mark: Mark, lang: Lang) -> Json:
    how = catalogue("trace")[mark.rule].say(lang)
    start, end = row.characters(mark.span)
    found = {"text": row.text[start:end], "role": mark.role, "how": how, "sure": mark.sure}
    owners = {
        name for at, name in row.owners if at.start < mark.span.end and mark.span.start < at.end
    }
    is_owned = len(owners) == 1 and mark.role in ("roll", "declaration")
    return found | {"fighter": owners.pop()} if is_owned else found


def _pieces(row: _Row, marks: tuple[Mark, ...]) -> list[tuple[str, list[int], str | None]]:
    """The text, cut wherever a finding or a mark begins or ends."""
    findings = [(row.characters(span), number) for span, number in row.findings]
    roles = [(row.characters(mark.span), mark.role) for mark in marks]
    cuts = sorted({0, len(row.text), *(cut for span, _ in (*findings, *roles) for cut in span)})

    def covered(span: Span) -> range:
        return range(bisect_left(cuts, span.start), bisect_left(cuts, span.end))

    role_of = {index: role for span, role in roles for index in covered(span)}
    pieces: list[tuple[str, list[int], str | None]] = [
        (row.text[start:end], [], role_of.get(index))
        for index, (start, end) in enumerate(pairwise(cuts))
    ]
    for span, number in findings:
        for index in covered(span):
            pieces[index][1].append(number)
    return pieces
