"""Makes a post out of its lines, whichever form of paste they came from."""

import re
from bisect import bisect_right
from dataclasses import replace

from fightcheck.thread.bbcode import Unmarked, unmark
from fightcheck.thread.model import Concealed, Line, Post
from fightcheck.thread.tracing import between, cut, extent, strip

_SPOILER = r"(?i)св[её]рнутый ++текст:?|для просмотра скрытого текста[^.\d]{0,80}\.?"
_WROTE = r"(?i)написал\(а\) ?:"
_NAME_LENGTH = 60
_QUOTED_NAME = r"^(?:#p\d+,)?([^=:!?,]{1,40})$|([^\W\d][\w-]*+(?: [^\W\d][\w-]*+){0,2})$"
"""A short line is all name. In a longer one the name is glued to the poster's own words."""


def with_body(post: Post, lines: list[Line]) -> Post:
    """The post with these lines as its text, less markup, and under its mask if it wears one."""
    return _filled(post, unmark(lines))


def split_at_masks(whole: Post, lines: list[Line]) -> tuple[Post, ...]:
    """Text that is no page: one post, unless several masks show where each author's ends."""
    body = unmark(lines)
    if len(body.masks) < 2 or not body.lines:
        return (_filled(whole, body),)
    masks_close_posts = body.lines[-1].span().start < body.masks[-1].span.start
    edges = [mask.span.end if masks_close_posts else mask.span.start for mask in body.masks]
    worn = [[mask] for mask in body.masks]
    parts = [
        Unmarked([], [], masks) for masks in ([*worn, []] if masks_close_posts else [[], *worn])
    ]
    for line in body.lines:
        parts[bisect_right(edges, line.span().start)].lines.append(line)
    for picture in (*whole.concealed, *body.pictures):
        parts[bisect_right(edges, picture.span.start)].pictures.append(picture)
    return tuple(
        _filled(Post((), extent(part.lines) if part.lines else part.pictures[0].span), part)
        for part in parts
        if part.lines or part.pictures
    )


def _filled(post: Post, body: Unmarked) -> Post:
    lines, concealed = body.lines, [*post.concealed, *body.pictures]
    text = "\n".join([line.text for line in lines]).lower()
    if "рнутый " in text or "скрытого текста" in text:
        lines = _without_spoilers(lines, concealed)
    if "написал(а)" in text:
        lines = _with_quotations_marked(lines)
    return replace(
        post,
        lines=tuple(lines),
        author=body.masks[-1].name if body.masks else post.author,
        concealed=tuple(sorted(concealed, key=lambda item: item.span)),
    )


def _without_spoilers(lines: list[Line], concealed: list[Concealed]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        marks = [mark.span() for mark in re.finditer(_SPOILER, line.text)]
        concealed += [Concealed("spoiler", line.span(*mark)) for mark in marks]
        kept += between(line, marks)
    return kept


def _with_quotations_marked(lines: list[Line]) -> list[Line]:
    marked: list[Line] = []
    quoted = None
    for line in lines:
        quoted = quoted or line.after_quote
        done = 0
        for opening in re.finditer(_WROTE, line.text):
            before = line.text[done : opening.start()].rstrip()
            name = re.search(_QUOTED_NAME, before[-_NAME_LENGTH:])
            own = strip(cut(line, done, done + len(before) - len(name[0] if name else "")))
            marked.append(own._replace(after_quote=quoted))
            quoted = (name[1] or name[2]).strip() if name else "?"
            done = opening.end()
        marked.append((strip(cut(line, done)) if done else line)._replace(after_quote=quoted))
    return [line for line in marked if line.text]
