"""Takes BBCode off a post. Brackets that are no known tag, dice codes among them, stay as text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fightcheck.span import Span
from fightcheck.thread.layout import Layout
from fightcheck.thread.model import Concealed, Line
from fightcheck.thread.tracing import cut, join, placed, strip

_INLINE = {"b", "i", "u", "s", "color", "size", "font", "url", "email", "abbr", "mark", "sub"}
_INLINE |= {"sup", "strike", "add", "you", "anchor", "bgcolor", "highlight"}
_BLOCKS = {"align", "center", "left", "right", "justify", "hide", "list", "ul", "ol"}
_BLOCKS |= {"li", "*", "hr", "br", "p", "h", "h1", "h2", "h3", "float", "block", "html"}
_ROWS = {"table", "tr", "thead", "tbody"}
_CELLS = {"td", "th"}
_QUOTES = {"quote", "code"}
_NICKS = {"nick", "nic"}
_MASK_PARTS = {"status", "sta", "icon", "ava", "sign", "sgn", "lz", "info", "fld", "fld1", "fld2"}
_ENCLOSING = {"img", "video", "audio", "youtube"} | _QUOTES | _NICKS | _MASK_PARTS
"""Tags whose contents are not the post's own text."""
_KNOWN = {"indent", "spoiler"} | _INLINE | _BLOCKS | _ROWS | _CELLS | _ENCLOSING

_TAG = re.compile(r"\[(/?)([A-Za-z]{1,9}+\d?|\*)(?:=([^\[\]]*+)| ++[A-Za-z]++=[^\[\]]*+)?\]")
_NOTHING = placed("", 0)


class Mask(NamedTuple):
    """The name that a post is shown under instead of its author's."""

    name: str
    span: Span


class Unmarked(NamedTuple):
    lines: list[Line]
    pictures: list[Concealed]
    masks: list[Mask]


class _Tag(NamedTuple):
    name: str
    closing: bool
    value: Line
    span: Span


def unmark(lines: list[Line]) -> Unmarked:
    """A post's text without its tags, quotations and masks."""
    result = Unmarked([], [], [])
    if not any("[" in line.text and any(_tags(line)) for line in lines):
        return result._replace(lines=lines)
    layout = Layout()
    tokens = [token for line in lines for token in _tokens(line)]
    ends = _closing_tags(tokens)
    index = 0
    while index < len(tokens):
        if index in ends:
            _note_enclosed(tokens[index : ends[index] + 1], result)
        _lay_out(tokens[index], layout, enclosing=index in ends)
        index = ends.get(index, index) + 1
    return result._replace(lines=layout.finish())


_Token = _Tag | Line | None
"""None is the end of a line."""


def _tags(line: Line) -> Iterator[re.Match[str]]:
    return (match for match in _TAG.finditer(line.text) if match[2].lower() in _KNOWN)


def _tokens(line: Line) -> Iterator[_Token]:
    done = 0
    for match in _tags(line):
        if match.start() > done:
            yield cut(line, done, match.start())
        value = cut(line, *match.span(3)) if match[3] else _NOTHING
        yield _Tag(match[2].lower(), bool(match[1]), strip(value, "\"' "), line.span(*match.span()))
        done = match.end()
    if done < len(line.text):
        yield cut(line, done)
    yield None


def _closing_tags(tokens: Sequence[_Token]) -> dict[int, int]:
    """For each enclosing tag that is closed, the index of the token that closes it."""
    ends: dict[int, int] = {}
    opened: dict[str, list[int]] = {name: [] for name in _ENCLOSING}
    for index, token in enumerate(tokens):
        if isinstance(token, _Tag) and token.name in _ENCLOSING:
            if not token.closing:
                opened[token.name].append(index)
            elif opened[token.name]:
                ends[opened[token.name].pop()] = index
    return ends


def _note_enclosed(tokens: Sequence[_Token], result: Unmarked) -> None:
    opening, *_, closing = [token for token in tokens if isinstance(token, _Tag)]
    span = opening.span.join(closing.span)
    if opening.name == "img":
        result.pictures.append(Concealed("picture", span))
    elif opening.name in _NICKS:
        name = strip(join(token for token in tokens if isinstance(token, Line))).text
        if name:
            result.masks.append(Mask(name, span))


def _lay_out(token: _Token, layout: Layout, *, enclosing: bool) -> None:
    if isinstance(token, Line):
        layout.write(token)
    elif token is None or token.name in _BLOCKS:
        layout.break_line()
    elif token.name == "spoiler":
        layout.break_line()
        layout.write(token.value)
        layout.break_line()
    elif token.name in _ROWS:
        layout.end_row()
    elif token.name in _CELLS and not token.closing:
        layout.start_cell(token.span.start)
    elif token.name == "quote" and not token.closing and not enclosing:
        layout.open_quotation(token.value.text or "?")
    elif token.name in _QUOTES:
        layout.break_line()
    elif token.name == "indent" or enclosing:
        layout.write(placed(" ", token.span.start))
