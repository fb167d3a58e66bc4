"""Reads the forum's own HTML: a saved page, or a fragment of one from the clipboard."""

import re
from collections.abc import Iterator
from dataclasses import replace

from fightcheck.span import Span
from fightcheck.thread.body import with_body
from fightcheck.thread.copied.wording import COUNTER, HEADER
from fightcheck.thread.dom import Element
from fightcheck.thread.model import Line, Post
from fightcheck.thread.pages import Page, Total, title_key
from fightcheck.thread.rendering import is_post, render
from fightcheck.thread.times import shown_time, unix_time

_HEADINGS = {"title", "h1"}
_PARTS = {"pa-author", "post-content", "lastedit"}


def read_saved_pages(root: Element) -> list[Page]:
    """The pages in a document; none if it holds no forum posts."""
    pages = [Page([])]
    for node in _outline(root):
        if isinstance(node, Line):
            if counter := COUNTER.search(node.text):
                total = Total(int(counter["total"]), node.span(*counter.span()))
                pages[-1] = pages[-1]._replace(total=total)
        elif node.tag in _HEADINGS:
            title = _first_line(node)
            pages.append(Page([], title_key(title), title))
        else:
            pages[-1].posts.append(_post(node))
    return [page for page in pages if page.posts]


def _outline(root: Element) -> Iterator[Element | Line]:
    """Headings, posts and the text outside them. A post left unclosed holds the later ones."""
    pending = root.children[::-1]
    while pending:
        node = pending.pop()
        if isinstance(node, Line):
            yield node
        elif node.tag in _HEADINGS or is_post(node) or "post-content" in node.classes:
            yield node
            pending += reversed([inner for inner in node.descendants(is_post) if is_post(inner)])
        else:
            pending += reversed(node.children)


def _post(element: Element) -> Post:
    parts = _parts(element)
    author = _first_line(parts.get("pa-author"))
    edited = _first_line(parts.get("lastedit"))
    header = HEADER.search(" ".join(line.text for line in _lines(parts.get("h3")))[:200])
    shown = shown_time(header["time"]) if header and header["time"] else None
    post = Post(
        (),
        Span(element.start, element.end),
        author=author and re.sub(r"(?i)^автор: ?", "", author.text),
        number=int(header["number"]) if header and header["number"] else None,
        id=_post_id(element),
        time=unix_time(_whole(r"([0-9]{1,10})", element.attributes.get("data-posted"))) or shown,
        edited=edited and edited.span(),
    )
    if author and "post-content" not in parts:  # The selection ended above the text.
        return post
    lines, pictures = render(parts.get("post-content", element))
    return with_body(replace(post, concealed=pictures), lines)


def _parts(post: Element) -> dict[str, Element]:
    """The first of each part, by class, and the header under `h3`."""
    parts: dict[str, Element] = {}
    for element in post.descendants(stop=lambda e: is_post(e) or "quote-box" in e.classes):
        for name in _PARTS.intersection(element.classes):
            parts.setdefault(name, element)
        if element.tag == "h3" and "post-content" not in parts:
            parts.setdefault("h3", element)
    return parts


def _post_id(element: Element) -> int | None:
    return _whole(r"p([0-9]{1,9})", element.attributes.get("id"))


def _whole(pattern: str, text: str | None) -> int | None:
    match = re.fullmatch(pattern, text or "")
    return int(match[1]) if match else None


def _lines(element: Element | None) -> list[Line]:
    return render(element).lines if element else []


def _first_line(element: Element | None) -> Line | None:
    return next(iter(_lines(element)), None)
