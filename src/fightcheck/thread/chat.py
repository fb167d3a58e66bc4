"""A messenger's conversation as it is copied: each message becomes a post with its author."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from fightcheck.thread.body import with_body
from fightcheck.thread.model import Line, Post
from fightcheck.thread.tracing import cut, extent

_DAY = (
    r"(?:\d{1,4}[./-]\d\d?(?:[./-]\d{2,4})?"
    r"|\d\d? [^\W\d]{3,8}\.?(?: \d{4}(?: ?г\.)?)?|сегодня|вчера|today|yesterday)"
)
_CLOCK = r"[0-2]?\d:[0-5]\d(?::[0-5]\d)?(?: ?[ap]m)?"
_TIME = rf"[\[(]?(?:{_DAY},? (?:в |at )?{_CLOCK}|{_CLOCK}(?:,? {_DAY})?)[\])]?"
_NAME = r"(?P<name>[^\W\d][^:=+,\[(<>|\t]{0,40}?)"
_ABOVE = re.compile(rf"{_NAME}(?:,| [-—–•·]| |(?=[\[(]))? ?{_TIME}:?", re.IGNORECASE)
_QUOTED = re.compile(rf"> ?{_NAME}:")
_SENDER = re.compile(rf"(?:от|от кого|отправитель|from): {_NAME}", re.IGNORECASE)
_ENVELOPE = re.compile(r"(?:кому|тема|отправлено|дата|to|subject|sent|date):", re.IGNORECASE)
_BEFORE = (
    re.compile(rf"{_TIME}(?: [-—–|])? {_NAME}: ?", re.IGNORECASE),
    re.compile(rf"{_NAME},? (?=[\[(]){_TIME}: ?", re.IGNORECASE),
    re.compile(rf"(?:{_TIME} )?<{_NAME}> ?", re.IGNORECASE),
)
_LONGEST_HEAD = 90
_LONGEST_NAME = 4
_LONGEST_ENVELOPE = 5
_LONGEST_COMMENT = 12


class _Head(NamedTuple):
    """It starts at line `at`, and its message at a `column` of line `body`."""

    author: str
    at: int
    body: int
    column: int = 0


def read_chat(lines: Sequence[Line]) -> tuple[Post, ...]:
    """Nothing, unless two people speak and most heads have a message, as «Тень 10:12» has not."""
    heads = list(_heads(lines))
    ends = [head.at for head in heads[1:]] + [len(lines)]
    spoken = [(head, end) for head, end in zip(heads, ends, strict=False) if head.body < end]
    if len({head.author for head, _ in spoken}) < 2 or 3 * len(spoken) < 2 * len(heads):
        return ()
    above = list(lines[: heads[0].at])
    posts = [with_body(Post((), extent(above)), above)] if above else []
    for head, end in spoken:
        body = [cut(lines[head.body], head.column), *lines[head.body + 1 : end]]
        posts.append(with_body(Post((), extent(lines[head.at : end]), head.author), body))
    return tuple(posts)


def _heads(lines: Sequence[Line]) -> Iterator[_Head]:
    at = 0
    while at < len(lines):
        head = _head(lines, at)
        if head and len(head.author.split()) <= _LONGEST_NAME:
            yield head
            at = max(at, head.body - 1)
        at += 1


def _is_footer(line: Line) -> bool:
    """«сегодня в 15:02 Ответить» ends a comment, and the next one's author follows."""
    time, reply, _ = line.text[:_LONGEST_HEAD].partition(" Ответить")
    return bool(reply and re.fullmatch(_TIME, time, re.IGNORECASE))


def _head(lines: Sequence[Line], at: int) -> _Head | None:
    text = lines[at].text[:_LONGEST_HEAD]
    if re.fullmatch(_TIME, text, re.IGNORECASE):
        return None
    if found := _ABOVE.fullmatch(text) or _QUOTED.fullmatch(text):
        return _Head(found["name"].strip(), at, at + 1)
    if found := _SENDER.fullmatch(text):
        following = (line.text for line in lines[at + 1 : at + _LONGEST_ENVELOPE])
        envelope = list(takewhile(_ENVELOPE.match, following))
        return _Head(found["name"].strip(), at, at + 1 + len(envelope))
    if found := next(filter(None, (pattern.match(text) for pattern in _BEFORE)), None):
        return _Head(found["name"].strip(), at, at, found.end())
    below = lines[at + 1].text if at + 1 < len(lines) else ""
    if re.fullmatch(_TIME, below, re.IGNORECASE) and re.fullmatch(_NAME, text):
        return _Head(text, at, at + 2)
    is_comment = at == 0 or _is_footer(lines[at - 1])
    if is_comment and any(map(_is_footer, lines[at + 2 : at + _LONGEST_COMMENT])):
        return _Head(text, at, at + 1) if re.fullmatch(_NAME, text) else None
    return None
