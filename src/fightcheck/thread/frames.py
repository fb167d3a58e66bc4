"""A quotation with no author is often a frame around the poster's own words and rolls.

So it is a quotation only if it repeats what was said before it.
"""

from collections import deque
from collections.abc import Sequence

from fightcheck.span import Span
from fightcheck.thread.codes import codes_in, has_button_roll
from fightcheck.thread.model import Line, Post

_QUOTABLE_LINES = 400


def without_repeats(posts: Sequence[Post]) -> list[Post]:
    if not any(post.frames for post in posts):
        return list(posts)
    said: deque[tuple[str | None, str]] = deque(maxlen=_QUOTABLE_LINES)
    repeats: list[list[Line]] = []
    framers = set()
    for post in posts:
        repeats.append([])
        for is_framed, lines in _stretches(post):
            if is_framed and _is_repeat(lines, post.author, said):
                repeats[-1] += lines
                continue
            if is_framed and _has_roll(lines):
                framers.add(post.author)
            said += ((post.author, line.text) for line in lines)
    return [
        _without(post, lines, post.author in framers) if lines else post
        for post, lines in zip(posts, repeats, strict=True)
    ]


def _stretches(post: Post) -> list[tuple[bool, list[Line]]]:
    """Each outermost frame's lines, and the lines between them."""
    stretches: list[tuple[Span | None, list[Line]]] = []
    frames = sorted(post.frames, reverse=True)
    for line in post.lines:
        start = line.span().start
        while frames and frames[-1].end <= start:
            frames.pop()
        frame = frames[-1] if frames and frames[-1].start <= start else None
        if not stretches or stretches[-1][0] != frame:
            stretches.append((frame, []))
        stretches[-1][1].append(line)
    return [(frame is not None, lines) for frame, lines in stretches]


def _is_repeat(lines: list[Line], author: str | None, said: deque[tuple[str | None, str]]) -> bool:
    """A player's own earlier roll does not count: equal dice give equal lines."""
    earlier = "\n".join(text for who, text in said if who != author or not author)
    return all(line.text in earlier for line in lines)


def _without(post: Post, repeated: list[Line], frames_his_rolls: bool) -> Post:
    """A post's only roll may equal another's by chance. It is his if he frames his other rolls,
    and otherwise is left as a quotation with no end, which is asked about."""
    quoted = set(repeated)
    own = [line for line in post.lines if line not in quoted]
    if post.author and _has_roll(repeated) and not _has_roll(own):
        if frames_his_rolls:
            return post
        marked = (line._replace(after_quote="?") if line in quoted else line for line in post.lines)
        return post._replace(lines=tuple(marked))
    codes = (code for line in repeated for code in codes_in(line))
    return post._replace(lines=tuple(own), other_codes=(*post.other_codes, *codes))


def _has_roll(lines: list[Line]) -> bool:
    return any(has_button_roll(line.text) for line in lines)
