"""Parses HTML into a light tree whose text keeps its place in the paste. Nothing recurses."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from fightcheck.thread.model import Line
from fightcheck.thread.tracing import clean, cut, join, replace

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
_VOID |= {"param", "track", "wbr"}
_CLOSED_BY_SIBLING = {"p", "li", "dd", "dt", "td", "th", "option"}
_RAW_TEXT = {"script", "style"}
_NAME = r"[A-Za-z][^\s/>]*+"
_KEY = r"[^\s/>][^\s/=>]*+"
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|(?!["'])[^\s>]*+)"""
_ATTRIBUTE = re.compile(rf"({_KEY})(?:\s*+=++\s*+({_VALUE}))?")
_ATTRIBUTES = rf"(?>(?:[\s/]*+{_KEY}\s*+(?:=++\s*+{_VALUE}|(?!=)))*)"
_MARKUP = re.compile(
    rf"<(?:(?P<opens>{_NAME})(?P<attributes>{_ATTRIBUTES})(?P<tail>[\s/]*+)>"
    rf"|/\s*+(?P<closes>{_NAME})[^>]*+>"
    r"|!--(?s:.*?)--\s*+>|(?!!--)[/!?][^>]*+>"
    r"|(?P<endless>[A-Za-z/!?]))"
)
"""A start tag, an end tag, a comment or the like, or else the beginning of one that never ends."""
_ENTITY = r"&(?:#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};|nbsp)"
_characters = lru_cache(maxsize=256)(html.unescape)


class Element:
    """`start` and `end` are offsets in the paste."""

    __slots__ = ("attributes", "children", "classes", "end", "start", "tag")

    def __init__(self, tag: str, attributes: dict[str, str], start: int, end: int) -> None:
        self.tag, self.attributes, self.start, self.end = tag, attributes, start, end
        self.classes: Sequence[str] = (
            attributes["class"].lower().split() if "class" in attributes else ()
        )
        self.children: list[Element | Line] = []

    @property
    def text(self) -> Line:
        """All the text within, markup aside."""
        pieces, pending = [], self.children[::-1]
        while pending:
            if isinstance(node := pending.pop(), Element):
                pending += reversed(node.children)
            else:
                pieces.append(node)
        return join(pieces)

    def descendants(self, stop: "Callable[[Element], bool]") -> Iterator["Element"]:
        """The elements within, in order. One that `stop` picks is given, but not entered."""
        pending = self.children[::-1]
        while pending:
            if isinstance(node := pending.pop(), Element):
                yield node
                if not stop(node):
                    pending += reversed(node.children)


def parse_html(source: Line) -> Element:
    """From markup that never ends on, all is text."""
    tree, text, done = _Tree(source), source.text, 0
    while markup := _MARKUP.search(text, done):
        start, end = markup.span()
        if done < start:
            tree.add_text(done, start)
        opens, attributes, tail, closes, endless = markup.groups()
        done = start if endless else end
        if endless:
            break
        if closes:
            tree.close(closes.lower(), start)
        elif opens:
            element = tree.open(opens.lower(), _attributes(attributes), start, end)
            if tail.endswith("/"):
                tree.close(element.tag, start)
            elif element.tag in _RAW_TEXT and (done := _end_of_raw_text(element, text, end)) > end:
                tree.add_text(end, done)
    if done < len(text):
        tree.add_text(done, len(text))
    return tree.finish()


def unescape(text: Line) -> Line:
    return replace(text, _ENTITY, _characters) if "&" in text.text else text


def _attributes(written: str) -> dict[str, str]:
    if not written:
        return {}
    return {
        name.lower(): value[1:-1] if value.startswith(("'", '"')) else value
        for name, value in _ATTRIBUTE.findall(written)
    }


def _end_of_raw_text(element: Element, text: str, start: int) -> int:
    """A script of type `text/html` is a template, and holds markup."""
    if element.attributes.get("type") == "text/html":
        return start
    closing = re.compile(rf"(?ai)</\s*+{element.tag}\s*+>").search(text, start)
    return closing.start() if closing else len(text)


class _Tree:
    """Grows by tags and stretches of text, which are given by their indices in the source."""

    def __init__(self, source: Line) -> None:
        self._source = source
        self._open = [Element("", {}, *source.span())]
        self._depths: dict[str, int] = {}
        """How many elements of each tag are open."""

    def add_text(self, start: int, end: int) -> None:
        self._open[-1].children.append(clean(unescape(cut(self._source, start, end))))

    def open(self, tag: str, attributes: dict[str, str], start: int, end: int) -> Element:
        if tag in _CLOSED_BY_SIBLING and self._open[-1].tag == tag:
            self.close(tag, start)
        offset = self._source.offset
        element = Element(tag, attributes, offset(start), offset(end - 1) + 1)
        self._open[-1].children.append(element)
        if tag not in _VOID:
            self._open.append(element)
            self._depths[tag] = self._depths.get(tag, 0) + 1
        return element

    def close(self, tag: str, at: int) -> None:
        """Closes the innermost element of this tag, if any is open, and all that are open in it."""
        end = self._source.offset(at)
        while self._depths.get(tag):
            element = self._open.pop()
            self._depths[element.tag] -= 1
            if end > element.end:
                element.end = end
            if element.tag == tag:
                break

    def finish(self) -> Element:
        root, *unclosed = self._open
        for element in unclosed:
            element.end = root.end
        return root
