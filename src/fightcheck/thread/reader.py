"""Tells which form a paste has, and hands it to that form's reader."""

from fightcheck.span import Span
from fightcheck.thread.body import with_body
from fightcheck.thread.encoding import refuse_oversized
from fightcheck.thread.model import Post, Topic
from fightcheck.thread.tracing import clean, placed, split_lines


def read_topics(text: str) -> tuple[Topic, ...]:
    """The topics of a paste, in order."""
    refuse_oversized(len(text))
    lines = split_lines(clean(placed(text, 0)))
    return (Topic((with_body(Post((), Span(0, len(text))), lines),)),)
