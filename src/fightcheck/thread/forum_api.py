"""Reads responses of the forum's `post.get`. `json` checks them; a scan finds the places."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from json.decoder import JSONDecodeError

from fightcheck.errors import InputError
from fightcheck.span import LineIndex, Span
from fightcheck.thread import tracing
from fightcheck.thread.body import with_body
from fightcheck.thread.dom import parse_html, unescape
from fightcheck.thread.model import Line, Post
from fightcheck.thread.pages import Page
from fightcheck.thread.rendering import render
from fightcheck.thread.times import unix_time

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = rf"(?s)[{{}}]|({_STRING})(?:\s*+:\s*+({_STRING}|[0-9]++)?)?"
_ESCAPE = r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\."
_FULL_RESPONSE = 100

_Fields = dict[str, Line]


def read_responses(text: str) -> list[Page]:
    """The posts of one or more responses in a row. Raises InputError for damaged JSON."""
    pages: list[Page] = []
    before: list[Post] = []
    for response in _responses(text):
        by_topic: dict[str | None, list[Post]] = {}
        titles: dict[str | None, Line | None] = {}
        for fields, span in _objects(text, response):
            if "message" in fields:
                key = fields["topic_id"].text if "topic_id" in fields else None
                by_topic.setdefault(key, []).append(_post(fields, span))
                titles.setdefault(key, _plain(fields.get("subject")))
        for key, posts in by_topic.items():
            posts.sort(key=lambda post: post.id or 0)
            own_key = f"response at {response.start}" if _starts_afresh(before, posts) else None
            pages.append(Page(posts, key or own_key, titles[key]))
            before = posts
    return pages


def _responses(text: str) -> Iterator[Span]:
    decoder = json.JSONDecoder(strict=False, parse_int=len)
    content = re.compile(r"[^\s,\ufeff]")
    end = 0
    while found := content.search(text, end):
        start = found.start()
        try:
            _, end = decoder.raw_decode(text, start)
        except (JSONDecodeError, RecursionError) as error:
            line = LineIndex(text).number(getattr(error, "pos", start))
            raise InputError("thread.broken_json", line=line) from error
        yield Span(start, end)


def _objects(text: str, response: Span) -> Iterator[tuple[_Fields, Span]]:
    """Every object's strings and whole numbers, by key."""
    opened: list[tuple[_Fields, int]] = []
    for token in re.compile(_TOKEN).finditer(text, *response):
        if token[0] == "{":
            opened.append(({}, token.start()))
        elif token[0] == "}":
            fields, start = opened.pop()
            yield fields, Span(start, token.end())
        elif token[2]:
            opened[-1][0][token[1][1:-1]] = _value(token[2], token.start(2))


def _value(written: str, offset: int) -> Line:
    if not written.startswith('"'):
        return tracing.placed(written, offset)
    return tracing.replace(tracing.placed(written[1:-1], offset + 1), _ESCAPE, _unescaped)


def _unescaped(escape: re.Match[str]) -> str:
    char: str = json.loads(f'"{escape[0]}"')
    return "\ufffd" if "\ud800" <= char <= "\udfff" else char


def _post(fields: _Fields, span: Span) -> Post:
    author = _plain(fields.get("username"))
    post = Post(
        (),
        span,
        author=author and author.text,
        id=_number(fields.get("id")),
        time=unix_time(_number(fields.get("posted"))),
    )
    lines, pictures = render(parse_html(fields["message"]))
    return with_body(replace(post, concealed=pictures), lines)


def _plain(field: Line | None) -> Line | None:
    """A field that is no markup, though the forum escapes it as HTML."""
    return tracing.strip(tracing.clean(unescape(field))) if field and field.text else None


def _number(field: Line | None) -> int | None:
    return int(field.text) if field and re.fullmatch("[0-9]{1,10}", field.text) else None


def _starts_afresh(before: list[Post], posts: list[Post]) -> bool:
    """With no topic id, a response that goes back in time and repeats nothing is a new topic."""
    if not before or len(before) == _FULL_RESPONSE:
        return False
    ids = {post.id for post in before}
    return (posts[0].id or 0) < (before[-1].id or 0) and ids.isdisjoint(p.id for p in posts)
