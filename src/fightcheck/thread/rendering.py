"""Lays HTML out in lines as a browser would, leaving out what is not the poster's own text."""

import re

from fightcheck.span import Span
from fightcheck.thread.codes import codes_in, has_button_roll
from fightcheck.thread.dom import Element
from fightcheck.thread.layout import Body, BodyLayout
from fightcheck.thread.model import Concealed, Line
from fightcheck.thread.tracing import cut, replace

_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "br", "caption", "center", "cite", "dd",
    "details", "div", "dl", "dt", "fieldset", "figure", "footer", "form", "h1", "h2", "h3", "h4",
    "h5", "h6", "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary", "ul",
}  # fmt: skip
_STRUCK = {"s", "del", "strike"}
_ROWS = {"table", "tr"}
_UNSEEN = {"script", "style", "title", "noscript", "template", "select", "textarea", "svg", "xml"}
_NOT_OWN = {"code-box", "answer-box", "post-sig", "lastedit", "acchide", "post-rating"}
_POST_PARTS = {"post-author", "post-body", "post-content", "pa-author"}
_STOCK_TITLE = r"(?i)св[её]рнутый\s+текст"
_SMILEY = r"(?i)smil|emoji|emoticon"


def render(root: Element) -> Body:
    layout, rolled_until = BodyLayout(), 0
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
            own = _own_children(node)
            if node.start >= rolled_until and _is_struck_out(node):
                # Struck-out words are taken back. A roll of the dice button cannot be.
                own, rolled_until = (own, node.end) if has_button_roll(node.text.text) else ([], 0)
            _note(node, layout, is_shown=bool(own))
            verbatim = _keeps_line_ends(node, verbatim)
            pending.append((node.tag, verbatim))
            pending += [(child, verbatim) for child in reversed(own)]
    return layout.finish()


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


def _note(element: Element, layout: BodyLayout, *, is_shown: bool) -> None:
    span, classes = Span(element.start, element.end), element.classes
    if element.tag == "img" and not _is_smiley(element):
        layout.concealed.append(Concealed("picture", span))
    elif "spoiler-box" in classes and not is_shown:
        layout.concealed.append(Concealed("spoiler", span))
    elif not is_shown and element.children and not is_post(element):
        layout.codes += codes_in(element.text)
    elif "quote-box" in classes and _is_frame(element):
        layout.frames.append(span)


def _is_frame(box: Element) -> bool:
    """The dice button's result is a box with no author too, but with nothing else in it."""
    if {"spoiler-box", "hide-box"}.intersection(box.classes):
        return False
    nested = any("quote-box" in element.classes for element in _elements(_boxed(box), "div"))
    return nested or "quote-main" in box.classes


def _edge(tag: str, layout: BodyLayout) -> None:
    if tag in _ROWS:
        layout.end_row()
    elif tag in _BLOCKS:
        layout.break_line()


def _write(text: Line, layout: BodyLayout, *, verbatim: bool) -> None:
    if not verbatim:
        is_plain = text.text.isprintable() and "  " not in text.text
        layout.write(text if is_plain else replace(text, r"\s{2,}|[^\S ]", lambda _: " "))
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
    style = element.attributes.get("style")
    if element.tag == "pre" or (style and re.search(r"white-space:\s?pre", style)):
        return True
    return inherited and element.tag not in _BLOCKS and element.tag not in _ROWS


def _is_smiley(picture: Element) -> bool:
    about = " ".join(picture.attributes.get(name, "")[:200] for name in ("class", "src"))
    return bool(re.search(_SMILEY, about))


def _own_children(element: Element) -> list[Element | Line]:
    classes = element.classes
    if element.tag in _UNSEEN or element.tag == "blockquote" or is_post(element):
        return []
    if _NOT_OWN.intersection(classes):
        return []
    if "quote-box" not in classes:
        return element.children
    if "spoiler-box" in classes or "hide-box" in classes:
        if _boxed(element):
            return [*_spoiler_title(element), *_boxed(element)]
        return [] if _elements(element.children, "blockquote") else element.children
    is_quotation = _elements(element.children + _boxed(element), "cite")
    return [] if is_quotation else _boxed(element) or element.children


def _is_struck_out(element: Element) -> bool:
    return element.tag in _STRUCK or "line-through" in element.attributes.get("style", "")


def _spoiler_title(box: Element) -> list[Element]:
    """The stock title is left out: in text it is the mark of a spoiler that cannot be read."""
    return [
        title
        for title in _elements(box.children, "div")[:1]
        if all(isinstance(n, Line) and not re.search(_STOCK_TITLE, n.text) for n in title.children)
    ]


def _boxed(box: Element) -> list[Element | Line]:
    """A media spoiler keeps its contents in a template until it is opened."""
    inner = [node for child in _elements(box.children, "blockquote") for node in child.children]
    if any(isinstance(node, Element) or node.text.strip() for node in inner):
        return inner
    return [node for child in _elements(box.children, "script") for node in child.children]


def _elements(nodes: list[Element | Line], tag: str) -> list[Element]:
    return [node for node in nodes if isinstance(node, Element) and node.tag == tag]
