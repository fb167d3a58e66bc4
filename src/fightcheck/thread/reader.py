"""Tells which form each part of a paste has, and hands it to that form's reader.

Plain text is by far the most common, so every other reader is imported only when a cheap look
at the text calls for it.
"""

import re
from collections.abc import Iterator

from fightcheck.span import Span
from fightcheck.thread.body import split_at_masks
from fightcheck.thread.layout import Body
from fightcheck.thread.model import Line
from fightcheck.thread.pages import Page
from fightcheck.thread.tracing import clean, cut, extent, split_lines

_JSON = r'[\s\ufeff]*+(?:\[\s*+)?\{\s*+"'
_RESPONSE = r'\{\s*+"(?:response|error)"\s*+:'
_HTML = (
    r"(?i)<(?:!doctype|/?(?:html|body|meta|div|p|br|hr|span|font|table|tr|td|pre|blockquote"
    r"|h[1-6]|ul|ol|li|a|b|i|u|s|del|em|strong|img|center))(?:\s[^<>]{0,2000}+|/)?>"
)
_PAGE_WORDS = ("поделиться", "сообщений", "цитировать", "уважение:")
_INDEX_WORDS = (
    *("статистика форума", "всего тем:", "всего сообщений:", "зарегистрированных пользователей:"),
    *("последнее сообщение", "\tтем\t", "\tответов\t", "\tпросмотров"),
)
"""The engine's words on a forum's front page and in its lists of topics, which hold no posts."""
_CLOCK = r":[0-5]\d(?<= \d\d:\d\d)"
_CHAT = (r":[0-5]\d(?<=\d:\d\d)", r"\n[<>]")
_SPREADSHEET = (r";\S", r",\S", r"\n[^;\d\n]++; [^;\d\n]++; ", r"\.00?\t")
"""Signs of a form. Each begins with a plain character, which `re` finds many times faster."""


def read_pages(part: Line) -> Iterator[Page]:
    """Raises InputError for a response of the forum that is damaged, or is a refusal."""
    done = 0
    while (start := _next_response(part.text, done)) is not None:
        from fightcheck.thread.forum_api import read_responses

        if part.text[done:start].strip("\ufeff \t\r\n"):
            yield from _from_text(cut(part, done, start))
        pages, done = read_responses(part, start)
        yield from pages
    if not done or part.text[done:].strip():
        yield from _from_text(cut(part, done))


def _next_response(text: str, start: int) -> int | None:
    """JSON of any shape may open a part. Further on, only the forum's own, at a line's start."""
    if not start and re.match(_JSON, text) and '"message"' in text:
        return 0
    for found in re.compile(_RESPONSE).finditer(text, start):
        if not found.start() or text[found.start() - 1] in "\r\n\ufeff":
            return found.start()
    return None


def _from_text(source: Line) -> list[Page]:
    if "<" in source.text and re.search(_HTML, source.text):
        return _from_html(source)
    return _from_lines(Body(split_lines(clean(source))), _whole(source))


def _from_html(source: Line) -> list[Page]:
    from fightcheck.thread.dom import parse_html
    from fightcheck.thread.rendering import render
    from fightcheck.thread.saved import read_saved_pages

    root = parse_html(source)
    if pages := read_saved_pages(root, lambda typed: _from_lines(Body(typed), extent(typed))):
        return pages
    return _from_lines(render(root), _whole(source))


def _from_lines(body: Body, span: Span) -> list[Page]:
    lines = body.lines
    text = "\n".join(["", *[line.text for line in lines]]).lower()
    if sum(word in text for word in _INDEX_WORDS) > 1:
        from fightcheck.thread.copied.wording import holds_roll

        if "поделиться" not in text and not any(holds_roll(line.text) for line in lines):
            return []
    if any(word in text for word in _PAGE_WORDS) or re.search(_CLOCK, text):
        from fightcheck.thread.copied.reader import read_copied_pages

        if pages := read_copied_pages(lines):
            return pages
    if any(re.search(sign, text) for sign in _CHAT):
        from fightcheck.thread.chat import read_chat

        if messages := read_chat(lines):
            return [Page(list(messages))]
    if any(re.search(sign, text) for sign in _SPREADSHEET):
        from fightcheck.thread.spreadsheet import with_tabs

        lines = with_tabs(lines)
    return [Page(split_at_masks(span, body._replace(lines=lines)))]


def _whole(source: Line) -> Span:
    start = source.offset(0)
    return Span(start, start + len(source.text))
