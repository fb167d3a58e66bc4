"""Parses HTML into a light tree whose text keeps its place in the paste. Nothing recurses."""

import html
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser
from typing import Any

from fightcheck.thread.model import Line
from fightcheck.thread.tracing import clean, cut, join, offsets_of, replace

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
_VOID |= {"param", "track", "wbr"}
_CLOSED_BY_SIBLING = {"p", "li", "dd", "dt", "td", "th", "option"}
_NO_TAG = r"<(?![A-Za-z/!?])"
_ENTITY = r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});|&nbsp"
_NO_ATTRIBUTES: Mapping[str, str] = {}
_characters = lru_cache(maxsize=256)(html.unescape)


@dataclass(slots=True, eq=False)
class Element:
    """`start` and `end` are offsets in the paste."""

    tag: str
    attributes: Mapping[str, str]
    start: int
    end: int
    classes: Sequence[str] = ()
    children: list["Element | Line"] = field(default_factory=list, repr=False)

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
                    pending += node.children[::-1]


def parse_html(source: Line) -> Element:
    builder = _Builder(source)
    # With entities masked, the parser hands over text as it stands in the source.
    # Marked sections are masked because it raises on those that it does not know.
    masked = source.text.replace("&", "_").replace("<![", "<!_")
    builder.feed(re.sub(_NO_TAG, "_", masked))
    # Not close(), which takes quadratic time over tags that never end. What is left is text.
    builder.handle_data(builder.rawdata)
    builder.close_all()
    return builder.root


def unescape(text: Line) -> Line:
    return replace(text, _ENTITY, _characters) if "&" in text.text else text


class _Builder(HTMLParser):
    def __init__(self, source: Line) -> None:
        super().__init__()
        self.root = Element("", {}, *source.span())
        self._source, self._at, self._offset = source, 0, offsets_of(source)
        self._open = [self.root]
        self._open_tags: dict[str, int] = defaultdict(int)

    def updatepos(self, start: int, end: int) -> int:
        """Keeps an index in the source, where the parser would count lines and columns."""
        self._at = end
        return end

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        opened = self._open
        if tag == opened[-1].tag and tag in _CLOSED_BY_SIBLING:
            self.handle_endtag(tag)
        start = self._offset(self._at)
        element = Element(tag, _NO_ATTRIBUTES, start, start, (), [])
        if attrs:
            element.attributes = {name: value or "" for name, value in attrs}
            element.classes = element.attributes.get("class", "").lower().split()
        opened[-1].children.append(element)
        if tag in _VOID:
            element.end = self._end_of_tag()
        else:
            opened.append(element)
            self._open_tags[tag] += 1

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self.handle_endtag(tag)
        if isinstance(element := self._open[-1].children[-1], Element):
            element.end = self._end_of_tag()

    def _end_of_tag(self) -> int:
        return self._offset(self._at + len(self.get_starttag_text() or " ") - 1) + 1

    def set_cdata_mode(self, *arguments: Any, **options: Any) -> None:
        """A script of type `text/html` is a template, and holds markup."""
        if self._open[-1].attributes.get("type") != "text/html":
            super().set_cdata_mode(*arguments, **options)

    def handle_endtag(self, tag: str) -> None:
        """Closes the innermost element of this tag, if any is open, and all that are open in it."""
        end = self._offset(self._at)
        while self._open_tags[tag]:
            element = self._open.pop()
            self._open_tags[element.tag] -= 1
            element.end = end
            if element.tag == tag:
                break

    def handle_data(self, data: str) -> None:
        if data:
            text = cut(self._source, self._at, self._at + len(data))
            self._open[-1].children.append(clean(unescape(text)))

    def close_all(self) -> None:
        for element in self._open:
            element.end = self.root.end
