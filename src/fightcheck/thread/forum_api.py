"""Reads responses of the forum's `post.get`. `json` checks them; a scan finds the places."""

import html
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from json.decoder import JSONDecodeError

from fightcheck.dice.drawn import Drawn, read_drawn
from fightcheck.errors import InputError
from fightcheck.span import LineIndex, Span
from fightcheck.thread import tracing
from fightcheck.thread.body import with_body
from fightcheck.thread.dom import parse_html, unescape
from fightcheck.thread.model import Line, Post
from fightcheck.thread.pages import Page, Total
from fightcheck.thread.rendering import render
from fightcheck.thread.times import unix_time

PAGE_SIZES = (50, 100)
"""The posts in a response by default, and at most."""

_STRING = r'(?>(?:\\[\\"]|[^"]*[^"\\])*)'
"""What stands between a string's quotes. It leaps to the next quote and looks back for escapes."""
_TOKEN = rf'[{{}}]|"({_STRING})"(?:\s*+:\s*+(?:"(?P<text>{_STRING})"|(?P<number>[0-9]++))?)?'
"""A brace, or a string and the value that it is a key to."""
_LETTER = r"\\u04.."
_IN_STORY = rf"{_LETTER}|[ ,.!?-]|\\u00[abAB].|\\u20[12].|&(?:[a-z]{{3,6}}|#82[12].);"
_STORY = rf"(?<!{_LETTER})(?<![ ,.!?-])(?>(?:{_IN_STORY}){{60}}(?:{_LETTER * 3} ?+|{_IN_STORY})*)"
"""A whole run of escaped Russian with no digit in it. It is placed as one piece: by the letter, ten
pages take seconds and most of the memory. Letters are matched in threes only for speed."""
_ESCAPE = rf"{_STORY}|\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\."
_NEXT = re.compile(r"[\s,\ufeff]*+(?=\{|\[\s*+[{\]]|$)")
_DECODER = json.JSONDecoder(strict=False, parse_int=str)
_REASON_LENGTH = 200

_Fields = dict[str, Line]
"""An object's strings and whole numbers by key, as written."""


def read_responses(part: Line, start: int) -> tuple[list[Page], int]:
    """The posts of the responses that stand in a row from `start` on, and where the row ends.

    Raises InputError for damaged JSON, and for the forum's refusal.
    """
    pages: list[Page] = []
    while (gap := _NEXT.match(part.text, start)) and (start := gap.end()) < len(part.text):
        end = _end_of_response(part.text, start)
        by_topic: dict[str | None, list[tuple[_Fields, Span]]] = {}
        for fields, span in _objects(tracing.cut(part, start, end)):
            if "message" in fields:
                topic = _number(fields.get("topic_id"))
                by_topic.setdefault(str(topic) if topic else None, []).append((fields, span))
        for topic_id, objects in by_topic.items():
            page = _page(objects, topic_id)
            pages.append(page._replace(apart=bool(pages) and _starts_afresh(pages[-1], page)))
        pages += [] if by_topic else [Page([])]
        start = end
    return pages, start


def refuse_failure(response: object) -> None:
    """The shape of the forum's `error` is not known, so all the text in it is quoted."""
    if isinstance(response, dict) and response.get("error"):
        error = response["error"]
        values = error.values() if isinstance(error, dict) else [error]
        reason = " ".join(" ".join(map(str, values)).split())[:_REASON_LENGTH]
        raise InputError("thread.forum_error", reason=reason.encode(errors="replace").decode())


def _end_of_response(text: str, start: int) -> int:
    try:
        response, end = _DECODER.raw_decode(text, start)
    except (JSONDecodeError, RecursionError) as error:
        line = LineIndex(text).number(getattr(error, "pos", start))
        raise InputError("thread.broken_json", line=line) from error
    for each in response if isinstance(response, list) else [response]:
        refuse_failure(each)
    return end


def _objects(response: Line) -> Iterator[tuple[_Fields, Span]]:
    opened: list[tuple[_Fields, int]] = []
    for token in re.finditer(_TOKEN, response.text):
        if token[0] == "{":
            opened.append(({}, token.start()))
        elif token[0] == "}":
            fields, start = opened.pop()
            yield fields, response.span(start, token.end())
        elif value := token.lastgroup:
            opened[-1][0][token[1]] = tracing.cut(response, *token.span(value))


def _page(objects: list[tuple[_Fields, Span]], topic_id: str | None) -> Page:
    posts = sorted((_post(*each) for each in objects), key=lambda post: post.id or 0)
    totals = [
        Total(replies + 1, fields["num_replies"].span())
        for fields, _ in objects
        if (replies := _number(fields.get("num_replies"))) is not None
    ]
    title = _plain(objects[0][0].get("subject"))
    return Page(posts, title, max(totals, default=None), topic_id, full=len(posts) in PAGE_SIZES)


def _post(fields: _Fields, span: Span) -> Post:
    author = _plain(fields.get("username"))
    post = Post(
        (),
        span,
        author=author and author.text,
        id=_number(fields.get("id")),
        time=unix_time(_number(fields.get("posted"))),
        edited=fields["edited"].span() if _number(fields.get("edited")) else None,
        shown=_drawn(fields["shown"]) if "shown" in fields else (),
    )
    return with_body(post, render(parse_html(_unescaped(fields["message"]))))


def _drawn(shown: Line) -> tuple[Drawn, ...]:
    """`shown` is no field of the forum's: the button adds it, with the post as the page drew it."""
    markup = json.loads(f'"{shown.text}"', strict=False).partition("post-sig")[0]
    return read_drawn(html.unescape(re.sub(r"<[^<>]*+>", " ", markup)))


def _unescaped(written: Line) -> Line:
    return tracing.replace(written, _ESCAPE, _characters) if "\\" in written.text else written


@lru_cache(maxsize=256)
def _characters(escape: str) -> str:
    text: str = _DECODER.raw_decode(f'"{escape}"')[0]
    return "\ufffd" if "\ud800" <= text <= "\udfff" else text


def _plain(field: Line | None) -> Line | None:
    """A field that is no markup, though the forum escapes it as HTML."""
    if not field or not field.text:
        return None
    return tracing.strip(tracing.clean(unescape(_unescaped(field))))


def _number(field: Line | None) -> int | None:
    return int(field.text) if field and re.fullmatch("[0-9]{1,10}", field.text) else None


def _starts_afresh(before: Page, page: Page) -> bool:
    """With no topic id, a response that goes back in time and repeats nothing is a new topic."""
    if not before.posts or before.full or page.total:
        return False
    ids = {post.id for post in before.posts}
    goes_back = (page.posts[0].id or 0) < (before.posts[-1].id or 0)
    return goes_back and ids.isdisjoint(post.id for post in page.posts)
