"""Makes a post out of its lines, whichever form of paste they came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import TypeVar

from fightcheck.span import Span
from fightcheck.thread.bbcode import Mask, unmark
from fightcheck.thread.layout import Body
from fightcheck.thread.model import Concealed, Line, Post
from fightcheck.thread.tracing import between, cut, strip

_T = TypeVar("_T")
_SPOILER = r"(?i)св[её]рнутый ++текст:?|для просмотра скрытого текста[^.\d]{0,80}\.?"
_WROTE = r"(?i)написал\(а\) ?:"
_NAME_LENGTH = 60
_QUOTED_NAME = r"^(?:#p\d+,)?([^=:!?,]{1,40})$|([^\W\d][\w-]*+(?: [^\W\d][\w-]*+){0,2})$"
"""A short line is all name. In a longer one the name is glued to the poster's own words."""


def with_body(post: Post, shown: Body | list[Line]) -> Post:
    """The post with this text, less BBCode, and under its first mask if it wears any."""
    body, masks = _unmarked(shown)
    return _filled(post, body, masks[0].name if masks else post.author)


def split_at_masks(span: Span, shown: Body) -> list[Post]:
    """Text that is no page: one post, unless several masks show where each author's ends."""
    body, masks = _unmarked(shown)
    if len(masks) < 2 or not body.lines:
        return [_filled(Post((), span), body, masks[0].name if masks else None)]
    masks_close_posts = body.lines[-1].span().start < masks[-1].span.start
    edges = [mask.span.end if masks_close_posts else mask.span.start for mask in masks]
    names = [mask.name for mask in masks]
    authors = [*names, None] if masks_close_posts else [None, *names]
    lines = _between(edges, body.lines, Line.span)
    concealed = _between(edges, body.concealed, lambda each: each.span)
    frames = _between(edges, body.frames, lambda frame: frame)
    posts = []
    for at, author in enumerate(authors):
        if spans := [*map(Line.span, lines[at]), *(each.span for each in concealed[at])]:
            own = Body(lines[at], tuple(concealed[at]), frames=tuple(frames[at]))
            posts.append(_filled(Post((), min(spans).join(max(spans))), own, author))
    return posts


def _between(edges: list[int], items: Iterable[_T], place: Callable[[_T], Span]) -> list[list[_T]]:
    groups: list[list[_T]] = [[] for _ in range(len(edges) + 1)]
    for item in items:
        groups[bisect_right(edges, place(item).start)].append(item)
    return groups


def _unmarked(shown: Body | list[Line]) -> tuple[Body, list[Mask]]:
    outer = shown if isinstance(shown, Body) else Body(shown)
    inner, masks = unmark(outer.lines)
    return Body(
        inner.lines,
        outer.concealed + inner.concealed,
        outer.other_codes + inner.other_codes,
        outer.frames + inner.frames,
    ), masks


def _filled(post: Post, body: Body, author: str | None) -> Post:
    lines, concealed = body.lines, list(body.concealed)
    text = "\n".join([line.text for line in lines]).lower()
    if "рнутый " in text or "скрытого текста" in text:
        lines = _without_spoilers(lines, concealed)
    if "написал(а)" in text:
        lines = _with_quotations_marked(lines)
    return post._replace(
        lines=tuple(lines),
        author=author,
        frames=body.frames,
        other_codes=body.other_codes,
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
