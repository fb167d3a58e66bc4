"""A paste with its markup and page furniture taken off: posts made of lines."""

from bisect import bisect_left
from datetime import datetime
from typing import Literal, NamedTuple

from fightcheck.dice import Calibration, Drawn
from fightcheck.messages import Message
from fightcheck.span import Span


class Line(NamedTuple):
    """A line as a reader sees it. A table row is one line, with tabs between its cells.

    `anchors` pairs an index in `text` with its offset in the paste, from index 0 on and again
    wherever markup was cut out. `after_quote` names the author of a quotation that began earlier
    in the post and has no end mark, so that this line may be his words or the poster's own.
    """

    text: str
    anchors: tuple[tuple[int, int], ...]
    after_quote: str | None = None

    def span(self, start: int = 0, end: int | None = None) -> Span:
        """Where `text[start:end]` stands in the paste."""
        last = (len(self.text) if end is None else end) - 1
        return Span(self.offset(start), self.offset(last if last > start else start) + 1)

    def offset(self, index: int) -> int:
        """Where `text[index]` stands in the paste."""
        anchors = self.anchors
        if len(anchors) == 1:
            return anchors[0][1] + index
        at, offset = anchors[bisect_left(anchors, (index + 1,)) - 1]
        return offset + index - at


class Concealed(NamedTuple):
    """Something in a post that may hold a roll and cannot be read."""

    kind: Literal["spoiler", "picture"]
    span: Span


class Post(NamedTuple):
    """One post's own words. Text that is not a forum page is a single post with no author."""

    lines: tuple[Line, ...]
    span: Span
    author: str | None = None
    number: int | None = None
    id: int | None = None
    time: datetime | None = None
    edited: Span | None = None
    concealed: tuple[Concealed, ...] = ()
    frames: tuple[Span, ...] = ()
    """Quotations with no author, whose lines are kept unless they repeat earlier ones."""
    other_codes: tuple[Line, ...] = ()
    """Dice codes outside its own lines, as in a quotation. They salt the ones after them."""
    shown: tuple[Drawn, ...] = ()
    """What the live page drew for all its codes."""
    calibration: Calibration | None = None
    """What such results, in any post of the paste, say of the forum's scheme."""


class MissingPosts(NamedTuple):
    """A run of posts that the topic has and the paste lacks.

    Posts with no numbers can only be counted, and then the run is not `exact`.
    """

    first: int
    last: int
    span: Span
    exact: bool = True

    @property
    def message(self) -> Message:
        key = "one" if self.first == self.last else "run"
        key = key if self.exact else "some"
        return Message(
            f"thread.missing_{key}", first=self.first, last=self.last, have=self.first - 1
        )


class Topic(NamedTuple):
    """A forum topic, its pages joined and repeated posts dropped."""

    posts: tuple[Post, ...]
    title: Line | None = None
    missing: tuple[MissingPosts, ...] = ()
