"""Makes a post out of its lines, whichever form of paste they came from."""

import re
from dataclasses import replace

from fightcheck.thread.bbcode import unmark
from fightcheck.thread.model import Concealed, Line, Post
from fightcheck.thread.tracing import between, cut, strip

_SPOILER = r"(?i)св[её]рнутый текст:?"
_WROTE = r"(?i)написал\(а\) ?:"
_NAME_LENGTH = 60
_QUOTED_NAME = r"(?:#p\d+,)?([^\W\d][\w'’-]*+(?: [^\W\d][\w'’.-]*+){0,3})$"


def with_body(post: Post, lines: list[Line]) -> Post:
    """The post with these lines as its text, less markup, and under its mask if it wears one."""
    lines, concealed, masks = unmark(lines)
    text = "\n".join([line.text for line in lines]).lower()
    if "рнутый текст" in text:
        lines = _without_spoilers(lines, concealed)
    if "написал(а)" in text:
        lines = _with_quotations_marked(lines)
    return replace(
        post,
        lines=tuple(lines),
        author=masks[-1].name if masks else post.author,
        concealed=tuple(sorted([*post.concealed, *concealed], key=lambda item: item.span)),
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
        done = 0
        for opening in re.finditer(_WROTE, line.text):
            before = line.text[done : opening.start()].rstrip()
            name = re.search(_QUOTED_NAME, before[-_NAME_LENGTH:])
            own = strip(cut(line, done, done + len(before) - len(name[0] if name else "")))
            marked.append(own._replace(after_quote=quoted))
            quoted = name[1] if name else "?"
            done = opening.end()
        marked.append((strip(cut(line, done)) if done else line)._replace(after_quote=quoted))
    return [line for line in marked if line.text]
