"""Lays HTML out in lines as a browser would, leaving out what is not the poster's own text."""

import re
from typing import NamedTuple

from fightcheck.span import Span
from fightcheck.thread.dom import Element
from fightcheck.thread.layout import Layout
from fightcheck.thread.model import Concealed, Line
from fightcheck.thread.tracing import cut, replace

_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "br", "caption", "center", "cite", "dd",
    "details", "div", "dl", "dt", "fieldset", "figure", "footer", "form", "h1", "h2", "h3", "h4",
    "h5", "h6", "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary", "ul",
}  # fmt: skip
_ROWS = {"table", "tr"}
_UNSEEN = {"script", "style", "title", "noscript", "template", "select", "textarea", "svg", "xml"}
_NOT_OWN = {"code-box", "answer-box", "post-sig", "lastedit", "acchide", "post-rating"}
_POST_PARTS = {"post-author", "post-body", "post-content", "pa-author"}
_STOCK_TITLE = r"(?i)св[её]рнутый\s+текст"
_SMILEY = r"(?i)smil|emoji|emoticon"


class Rendered(NamedTuple):
    lines: list[Line]
    pictures: tuple[Concealed, ...]


def render(root: Element) -> Rendered:
    layout = Layout()
    pictures = []
    pending: list[tuple[Element | Line | str, bool]]
    """Nodes, and tags that end, each with whether line ends in the source count there."""
    pending = [(child, _keeps_line_ends(root, not root.tag)) for child in reversed(root.children)]
    while pending:
        node, verbatim = pending.pop()
        if isinstance(node, Line):
            _write(node, layout, verbatim=verbatim)
        elif isinstance(node, str):
            _edge(node, layout)
        elif node.tag in ("td", "th"):
            layout.start_cell(node.start)
            pending += [(child, False) for child in reversed(node.children)]
        else:
            _edge(node.tag, layout)
            if _is_picture(node):
                pictures.append(Concealed("picture", Span(node.start, node.end)))
            verbatim = _keeps_line_ends(node, verbatim)
            pending.append((node.tag, verbatim))
            pending += [(child, verbatim) for child in reversed(_own_children(node))]
    return Rendered(layout.finish(), tuple(pictures))


def is_post(element: Element) -> bool:
    """The class alone is not enough: blogs use it too."""
    if "post" not in element.classes:
        return False
    if "data-posted" in element.attributes or re.fullmatch(
        r"p\d+", element.attributes.get("id", "")
    ):
        return True
    inner = element.descendants(stop=lambda other: "post" in other.classes)
    return any(_POST_PARTS.intersection(other.classes) for other in inner)


def _edge(tag: str, layout: Layout) -> None:
    if tag in _ROWS:
        layout.end_row()
    elif tag in _BLOCKS:
        layout.break_line()


def _write(text: Line, layout: Layout, *, verbatim: bool) -> None:
    if not verbatim:
        layout.write(replace(text, r"\s{2,}|[^\S ]", lambda _: " "))
        return
    start = 0
    for raw in text.text.splitlines(keepends=True):
        [content] = raw.splitlines()
        layout.write(cut(text, start, start + len(content)))
        if content != raw:
            layout.break_line()
        start += len(raw)


def _keeps_line_ends(element: Element, inherited: bool) -> bool:
    """They count outside any block too, where the text is a plain paste with some tags in it."""
    if element.tag == "pre" or re.search(r"white-space: ?pre", element.attributes.get("style", "")):
        return True
    return inherited and element.tag not in _BLOCKS and element.tag not in _ROWS


def _is_picture(element: Element) -> bool:
    if element.tag != "img":
        return False
    about = " ".join(element.attributes.get(name, "")[:200] for name in ("class", "src"))
    return not re.search(_SMILEY, about)


def _own_children(element: Element) -> list[Element | Line]:
    classes = element.classes
    if element.tag in _UNSEEN or element.tag == "blockquote" or is_post(element):
        return []
    if _NOT_OWN.intersection(classes):
        return []
    if "quote-box" not in classes:
        return element.children
    if "spoiler-box" in classes or "hide-box" in classes:
        return [*_spoiler_title(element), *_boxed(element)] if _boxed(element) else element.children
    return [] if _is_quotation(element) else _boxed(element) or element.children


def _spoiler_title(box: Element) -> list[Element]:
    """The stock title is left out: in text it is the mark of a spoiler that cannot be read."""
    return [
        title
        for title in _elements(box.children, "div")[:1]
        if all(isinstance(n, Line) and not re.search(_STOCK_TITLE, n.text) for n in title.children)
    ]


def _boxed(box: Element) -> list[Element | Line]:
    return [node for child in _elements(box.children, "blockquote") for node in child.children]


def _is_quotation(box: Element) -> bool:
    """A box with no `cite` is a shown roll, unless it holds a box: then it quotes one."""
    inner = _boxed(box)
    nested = any("quote-box" in element.classes for element in _elements(inner, "div"))
    return nested or bool(_elements(box.children + inner, "cite"))


def _elements(nodes: list[Element | Line], tag: str) -> list[Element]:
    return [node for node in nodes if isinstance(node, Element) and node.tag == tag]
