"""Reads the forum's own HTML: a saved page, or a fragment of one from the clipboard."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from operator import itemgetter

from fightcheck.span import Span
from fightcheck.thread.body import with_body
from fightcheck.thread.copied.wording import COUNTER, HEADER, end_in_lengths, is_furniture
from fightcheck.thread.dom import Element
from fightcheck.thread.model import Line, Post
from fightcheck.thread.pages import Page, Total
from fightcheck.thread.rendering import is_post, render
from fightcheck.thread.times import shown_time, unix_time

_HEADINGS = {"title", "h1"}
_DOCUMENT = {"html", "body"}
_TYPED = {"p", "br", "b", "i", "u", "s", "em", "strong", "pre"}


def read_saved_pages(root: Element, read_typed: Callable[[list[Line]], list[Page]]) -> list[Page]:
    """The pages in a document; none if it holds no forum posts.

    The forum's own words outside the posts are all within its markup. So text that is not was
    added by somebody, and goes to `read_typed`.
    """
    outline = list(_outline(root))
    if not any(kind == "post" for kind, _ in outline):
        return []
    pages: list[Page] = []
    page, has_posts = Page([]), False
    for kind, run in groupby(outline, key=itemgetter(0)):
        nodes = [node for _, node in run]
        elements = [node for node in nodes if isinstance(node, Element)]
        if kind == "post":
            pages.append(page._replace(posts=list(map(_post, elements))))
            page, has_posts = Page([], page.title), True
        elif kind == "heading":
            pages += [page] if page.total and has_posts else []
            page, has_posts = Page([], _first_line(elements[-1])), False
        else:
            holder = Element("" if kind == "typed" else "div", {}, 0, 0, children=nodes)
            lines = render(holder).lines
            total = next(filter(None, map(_total, lines)), None)
            page = page._replace(total=total or page.total)
            if kind == "typed" and not all(is_furniture(line.text) for line in lines):
                pages += read_typed(lines)
    return _without_lengths([*pages, page] if page.total and has_posts else pages)


def _without_lengths(pages: list[Page]) -> list[Page]:
    posts = [post for page in pages for post in page.posts if post.id]
    if end_in_lengths([[line.text for line in post.lines] for post in posts]):
        for page in pages:
            page.posts[:] = [p._replace(lines=p.lines[:-1]) if p.id else p for p in page.posts]
    return pages


def _outline(root: Element) -> Iterator[tuple[str, Element | Line]]:
    """Each post and heading, and what lies between them: the forum's margin, or typed text.

    A post left unclosed holds the later ones.
    """
    holders = _holders(root)
    outermost = {node for node in root.children if isinstance(node, Element)}
    pending = [(node, True) for node in reversed(root.children)]
    while pending:
        node, is_bare = pending.pop()
        if isinstance(node, Line):
            yield "typed" if is_bare or node.span().end == root.end else "margin", node
        elif _is_landmark(node):
            yield "heading" if node.tag in _HEADINGS else "post", node
            inner = [each for each in node.descendants(is_post) if is_post(each)]
            pending += [(each, False) for each in reversed(inner)]
        elif node in holders or node.tag in _DOCUMENT or node.end == root.end:
            is_bare = is_bare and node.tag in _DOCUMENT
            pending += [(child, is_bare) for child in reversed(node.children)]
        else:
            is_typed = node in outermost and node.tag in _TYPED and not node.attributes
            yield "typed" if is_typed else "margin", node


def _is_landmark(element: Element) -> bool:
    return element.tag in _HEADINGS or is_post(element) or "post-content" in element.classes


def _holders(root: Element) -> set[Element]:
    """The elements that have a post or a heading within."""
    holders: set[Element] = set()
    for element in reversed(list(root.descendants(_is_landmark))):
        inner = (child for child in element.children if isinstance(child, Element))
        if _is_landmark(element) or not holders.isdisjoint(inner):
            holders.add(element)
    return holders


def _total(line: Line) -> Total | None:
    counter = COUNTER.search(line.text)
    return Total(int(counter["total"]), line.span(*counter.span())) if counter else None


def _post(element: Element) -> Post:
    parts = _parts(element)
    author = _first_line(parts.get("pa-author"))
    edited = _first_line(parts.get("lastedit"))
    header = HEADER.search(" ".join(line.text for line in _lines(parts.get("<h3>")))[:200])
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
    return with_body(post, render(parts.get("post-content", element)))


def _parts(post: Element) -> dict[str, Element]:
    """The first element of each class, and the header under `<h3>`."""
    parts: dict[str, Element] = {}
    for element in post.descendants(stop=lambda e: is_post(e) or "quote-box" in e.classes):
        for name in element.classes:
            parts.setdefault(name, element)
        if element.tag == "h3" and "post-content" not in parts:
            parts.setdefault("<h3>", element)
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
