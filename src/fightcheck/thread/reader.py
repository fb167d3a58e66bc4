"""Tells which form a paste has, and hands it to that form's reader.

Plain text is by far the most common, so every other reader is imported only when a cheap look
at the text calls for it.
"""

import re

from fightcheck.span import Span
from fightcheck.thread.body import split_at_masks
from fightcheck.thread.encoding import refuse_oversized
from fightcheck.thread.model import Line, Post, Topic
from fightcheck.thread.pages import join_pages
from fightcheck.thread.tracing import clean, placed, split_lines

_JSON = r'[\s\ufeff]*+(?:\[\s*+)?\{\s*+"'
_HTML = (
    r"(?i)<(?:!doctype|/?(?:html|body|meta|div|p|br|hr|span|font|table|tr|td|pre|blockquote"
    r"|h[1-6]|ul|ol|li|a|b|i|u|s|em|strong|img|center))(?:\s[^<>]{0,2000}+|/)?>"
)
_PAGE_WORDS = ("поделиться", "сообщений", "цитировать", "уважение:")
_CLOCK = r":[0-5]\d(?<= \d\d:\d\d)"
_CHAT = r"(?m):[0-5]\d(?<=\d:\d\d)|^[<>]"
_SPREADSHEET = r"[;,]\S|(?m:^[^;\d\n]++; [^;\d\n]++; )|\.00?\t"


def read_topics(text: str) -> tuple[Topic, ...]:
    """The topics of a paste, in order. Raises InputError if it is too large, or damaged JSON."""
    refuse_oversized(len(text))
    whole = Post((), Span(0, len(text)))
    if re.match(_JSON, text) and '"message"' in text:
        from fightcheck.thread.forum_api import read_responses

        return join_pages(read_responses(text))
    if "<" in text and re.search(_HTML, text):
        return _from_html(text, whole)
    return _from_lines(split_lines(clean(placed(text, 0))), whole)


def _from_html(text: str, whole: Post) -> tuple[Topic, ...]:
    from fightcheck.thread.dom import parse_html
    from fightcheck.thread.rendering import render
    from fightcheck.thread.saved import read_saved_pages

    root = parse_html(placed(text, 0))
    if pages := read_saved_pages(root):
        return join_pages(pages)
    lines, pictures = render(root)
    return _from_lines(lines, Post((), whole.span, concealed=pictures))


def _from_lines(lines: list[Line], whole: Post) -> tuple[Topic, ...]:
    text = "\n".join([line.text for line in lines]).lower()
    if any(word in text for word in _PAGE_WORDS) or re.search(_CLOCK, text):
        from fightcheck.thread.copied import read_copied_pages

        if pages := read_copied_pages(lines):
            return join_pages(pages)
    if re.search(_CHAT, text):
        from fightcheck.thread.chat import read_chat

        if messages := read_chat(lines):
            return (Topic(messages),)
    if re.search(_SPREADSHEET, text):
        from fightcheck.thread.spreadsheet import with_tabs

        lines = with_tabs(lines)
    return (Topic(split_at_masks(whole, lines)),)
