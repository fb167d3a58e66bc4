"""Says where in a paste a span stands, and what a reader sees there."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from fightcheck.messages import Lang
from fightcheck.span import LineIndex, Span
from fightcheck.thread.model import Line, Post, Topic
from fightcheck.verdict import Place, Quote

_EXCERPT = 160
_LONGEST_QUOTE = 300


class Writer:
    """Points into one paste, for a report in one language. Its `topics` give the posts."""

    def __init__(self, text: str, lang: Lang, topics: Sequence[Topic] = ()) -> None:
        self.lang = lang
        self.lines = LineIndex(text)
        self._text = text
        self._posts = sorted((post for topic in topics for post in topic.posts), key=_start)

    def place(self, span: Span) -> Place:
        number, post = self.lines.number(span.start), self._post(span)
        start, end = self.lines.line(number)
        if end - start > _EXCERPT:
            start = max(start, min(span.start - _EXCERPT // 3, end - _EXCERPT))
            end = start + _EXCERPT
        excerpt, column = self._text[start:end], span.start - start
        return Place(number, span.start, span.end, excerpt, column, post.number if post else None)

    def quote(self, span: Span) -> Quote:
        """The words at a span, without the markup that the paste has between them."""
        post = self._post(span)
        lines = post.lines if post else ()
        first = bisect_right(lines, span.start, key=lambda line: line.span().end)
        last = bisect_left(lines, span.end, key=lambda line: line.offset(0))
        shown = " ".join(_part(line, span) for line in lines[first:last])
        text = " ".join((shown or self._text[span.start : span.end]).split())
        if len(text) > _LONGEST_QUOTE:
            text = f"{text[:_LONGEST_QUOTE]}…"
        return Quote(text, self.lines.number(span.start), post.number if post else None, *span)

    def _post(self, span: Span) -> Post | None:
        at = bisect_right(self._posts, span.start, key=_start)
        return self._posts[at - 1] if at and span.start < self._posts[at - 1].span.end else None


def _start(post: Post) -> int:
    return post.span.start


def _part(line: Line, span: Span) -> str:
    indices = range(len(line.text))
    start, end = (bisect_left(indices, at, key=line.offset) for at in span)
    return line.text[start:end]
