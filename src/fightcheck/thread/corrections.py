"""The moderator's corrections: a line retyped, a line set aside, a line added.

They are made to lines that have been read, so the form of a part does not matter to them. What she
typed is then spliced into the text, so that it has a place there, in order with all the rest.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple

from fightcheck.messages import Message
from fightcheck.span import Span
from fightcheck.thread.codes import codes_in
from fightcheck.thread.model import Line, Post, Topic
from fightcheck.thread.tracing import clean, placed, split_lines

_QUOTED_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Correction:
    """A change to the line at characters `start` to `end` of one part, all counted from 0.

    `retype` puts `text` in its place, `drop` marks it as no part of the fight, and `add` puts
    `text` below it. A picture or a closed spoiler is named in the same way as a line; a post's own
    place adds at its end.
    """

    kind: Literal["retype", "drop", "add"]
    part: int
    start: int
    end: int
    text: str = ""


class Corrected(NamedTuple):
    """A correction as made: the place of its result, and what stood there.

    It has no `span` if its line is not in the thread, or an earlier correction has taken the line.
    """

    correction: Correction
    span: Span | None
    was: str = ""

    @property
    def message(self) -> Message:
        key: str = self.correction.kind if self.span else "lost"
        if not self.was:
            key = {"retype": "add", "drop": "picture"}.get(key, key)
        text = " ".join(self.correction.text.split())[:_QUOTED_LENGTH]
        return Message(f"thread.correction_{key}", was=self.was[:_QUOTED_LENGTH], text=text)


class _Splice(NamedTuple):
    """`text` takes the place of `old`. Several at one place go in the order of their `number`."""

    old: Span
    number: int
    text: str
    named: Span
    """The place that its correction names."""


class Splices:
    """Translates places between the text as pasted and the text as corrected."""

    def __init__(self, splices: Sequence[_Splice]) -> None:
        self._splices = sorted(splices)
        self._ends = [splice.old.end for splice in self._splices]
        growths = (len(each.text) - (each.old.end - each.old.start) for each in self._splices)
        self._shifts = list(accumulate(growths, initial=0))
        self.typed = {
            each.number: placed(each.text, each.old.start + shift)
            for each, shift in zip(self._splices, self._shifts, strict=False)
        }

    def apply(self, text: str) -> str:
        pieces, done = [], 0
        for splice in self._splices:
            pieces += [text[done : splice.old.start], splice.text]
            done = splice.old.end
        return "".join([*pieces, text[done:]])

    def after(self, offset: int) -> int:
        return offset + self._shifts[bisect_right(self._ends, offset)]

    def before(self, span: Span) -> Span:
        """Typed text has no place of its own there, and gives the one that it was typed for."""
        start, end = span
        for splice, shift in zip(self._splices, self._shifts[1:], strict=True):
            typed = self.typed[splice.number].span()
            if typed.start <= span.start and span.end <= typed.end:
                return splice.named
            start = span.start - shift if typed.end <= span.start else start
            end = span.end - shift if typed.end <= span.end else end
        return Span(start, end)


class _Target(NamedTuple):
    """What a correction names: a `line` of a `post`, a title with no post, or a place in a post."""

    number: int
    post: Post | None
    line: Line | None
    span: Span


def correct(
    topics: tuple[Topic, ...], corrections: Sequence[Correction], parts: Sequence[Line]
) -> tuple[tuple[Topic, ...], tuple[Corrected, ...], Splices]:
    targets = list(_targets(topics, corrections, parts))
    named = [(target, corrections[target.number]) for target in targets]
    splices = Splices(
        [_splice(to, each) for to, each in named if each.text and each.kind != "drop"]
    )
    made = [Corrected(each, None) for each in corrections]
    for number, _, line, span in targets:
        start = splices.after(span.start)
        typed = splices.typed.get(number)
        place = Span(start, start + span.end - span.start)
        if typed:
            place = typed.span(typed.text.startswith("\n"))
        made[number] = Corrected(corrections[number], place, line.text if line else "")
    if targets:
        editor = _Editor(corrections, targets, splices)
        topics = tuple(map(editor.topic, topics))
    return topics, tuple(made), splices


def _targets(
    topics: Sequence[Topic], corrections: Sequence[Correction], parts: Sequence[Line]
) -> Iterator[_Target]:
    if not corrections:
        return
    posts = sorted((post for topic in topics for post in topic.posts), key=lambda post: post.span)
    titles = [topic.title for topic in topics if topic.title]
    taken = set()
    for number, each in enumerate(corrections):
        if each.part not in range(len(parts)):
            continue
        part = parts[each.part]
        if not 0 <= each.start < each.end <= len(part.text):
            continue
        target = _find(number, each, part.span(each.start, each.end), posts, titles)
        if target and (each.kind == "add" or target.span not in taken):
            taken |= set() if each.kind == "add" else {target.span}
            yield target


def _find(
    number: int, correction: Correction, span: Span, posts: list[Post], titles: list[Line]
) -> _Target | None:
    is_added = correction.kind == "add"
    for title in titles:
        if not is_added and title.span() == span:
            return _Target(number, None, title, span)
    at = bisect_right(posts, span.start, key=lambda post: post.span.start)
    if not at or posts[at - 1].span.end < span.end:
        return None
    post = posts[at - 1]
    lines = [line for line in post.lines if _overlap(line.span(), span)]
    hidden = any(each.span == span for each in post.concealed)
    if len(lines) == 1 and not hidden and not (is_added and span == post.span):
        return _Target(number, post, lines[0], lines[0].span())
    return _Target(number, post, None, span) if is_added or hidden else None


def _splice(target: _Target, correction: Correction) -> _Splice:
    span = target.span
    if correction.kind == "retype" and target.line:
        return _Splice(span, target.number, correction.text, span)
    lines = target.post.lines if target.post else ()
    end = max([span.end, *(line.span().end for line in lines if _overlap(line.span(), span))])
    return _Splice(Span(end, end), target.number, f"\n{correction.text}", span)


class _Editor:
    """Makes the corrections, and moves everything else to its place in the corrected text."""

    def __init__(
        self, corrections: Sequence[Correction], targets: Sequence[_Target], splices: Splices
    ) -> None:
        self._splices = splices
        self._gone = {
            target.span
            for target in targets
            if corrections[target.number].kind != "add" or not target.line
        }
        self._typed: dict[Span, list[Line]] = {}
        for number, post, _, span in targets:
            if typed := splices.typed.get(number):
                lines = self._typed.setdefault(post.span if post else span, [])
                lines += split_lines(clean(typed))

    def topic(self, topic: Topic) -> Topic:
        title = topic.title
        if title and title.span() in self._gone:
            title = next(iter(self._typed.get(title.span(), ())), None)
        elif title:
            title = self._line(title)
        missing = tuple(run._replace(span=self._span(run.span)) for run in topic.missing)
        return Topic(tuple(map(self._post, topic.posts)), title, missing)

    def _post(self, post: Post) -> Post:
        """A code on a line that has gone was still drawn, and so salts those after it."""
        typed = self._typed.get(post.span, [])
        kept = [self._line(line) for line in post.lines if line.span() not in self._gone]
        retyped = {line.span().start for line in typed if any(codes_in(line))}
        unread = [
            placed(code.text, start)
            for line in post.lines
            if line.span() in self._gone
            and (start := self._splices.after(line.span().start)) not in retyped
            for code in codes_in(line)
        ]
        return post._replace(
            lines=tuple(sorted(kept + typed, key=lambda line: line.anchors[0][1])),
            span=self._span(post.span),
            edited=post.edited and self._span(post.edited),
            concealed=tuple(
                each._replace(span=self._span(each.span))
                for each in post.concealed
                if each.span not in self._gone
            ),
            frames=tuple(map(self._span, post.frames)),
            other_codes=(*map(self._line, post.other_codes), *unread),
        )

    def _line(self, line: Line) -> Line:
        after = self._splices.after
        return line._replace(anchors=tuple((at, after(offset)) for at, offset in line.anchors))

    def _span(self, span: Span) -> Span:
        return Span(*map(self._splices.after, span))


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
