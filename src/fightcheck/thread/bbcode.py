"""Takes BBCode off a post. Brackets that are no tag, dice codes among them, stay as text."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fightcheck.span import Span
from fightcheck.thread.codes import codes_in, has_button_roll
from fightcheck.thread.layout import Body, BodyLayout
from fightcheck.thread.model import Concealed, Line
from fightcheck.thread.tracing import cut, join, placed, strip

_INLINE = {"b", "i", "u", "color", "size", "font", "url", "email", "abbr", "mark", "sub"}
_INLINE |= {"sup", "add", "you", "anchor", "bgcolor", "highlight"}
_BLOCKS = {"align", "center", "left", "right", "justify", "hide", "list", "ul", "ol"}
_BLOCKS |= {"li", "*", "hr", "br", "p", "h", "h1", "h2", "h3", "float", "block", "html"}
_ROWS = {"table", "tr", "thead", "tbody"}
_CELLS = {"td", "th"}
_QUOTES = {"quote", "code"}
_STRUCK = {"s", "strike", "del"}
_NICKS = {"nick", "nic"}
_MASK_PARTS = {"status", "sta", "icon", "ava", "sign", "sgn", "lz", "info", "fld", "fld1", "fld2"}
_MASK_PARTS |= {"mask", "race", "signature"}
_ENCLOSING = {"img", "video", "audio", "youtube"} | _QUOTES | _STRUCK | _NICKS | _MASK_PARTS
"""Tags whose contents are not the post's own text."""
_KNOWN = {"indent", "spoiler"} | _INLINE | _BLOCKS | _ROWS | _CELLS | _ENCLOSING

_NAME = r"[A-Za-z][A-Za-z_]{0,19}+\d{0,2}+|\*"
_VALUE = r'"[^"]{0,300}+"(?=\])|(?>(?:[^\[\]]|\[[^\[\]]{0,200}+\]){0,300})(?=\])|[^\[\]]*+'
"""A value, such as a quoted author's name, may itself hold brackets or a link."""
_TAG = re.compile(rf"\[(/?)({_NAME})(?:=({_VALUE})| ++[A-Za-z]++=[^\[\]]*+)?\]")
_CLOSING = re.compile(rf"\[/({_NAME})\]")
_NOTHING = placed("", 0)


class Mask(NamedTuple):
    """The name that a post is shown under instead of its author's."""

    name: str
    span: Span


class _Tag(NamedTuple):
    name: str
    closing: bool
    value: Line
    span: Span


_Token = _Tag | Line | None
"""None is the end of a line."""


def unmark(lines: list[Line]) -> tuple[Body, list[Mask]]:
    """A post's text without its tags and quotations, and its masks.

    Forums add tags of their own. A name that is not known is a tag if the post also closes it.
    """
    marked = [line.text for line in lines if "[" in line.text]
    names = _KNOWN | {name.lower() for text in marked for name in _CLOSING.findall(text)} - {"dice"}
    if not any(any(_tags(text, names)) for text in marked):
        return Body(lines), []
    layout = BodyLayout()
    masks: list[Mask] = []
    tokens = [token for line in lines for token in _tokens(line, names)]
    ends = _closing_tags(tokens)
    rolls = [at for at, t in enumerate(tokens) if isinstance(t, Line) and has_button_roll(t.text)]
    index = 0
    while index < len(tokens):
        token, end = tokens[index], ends.get(index)
        if end and isinstance(token, _Tag) and isinstance(closing := tokens[end], _Tag):
            span = token.span.join(closing.span)
            if token.name == "quote" and not token.value.text:
                layout.frames.append(span)
            elif not _is_void(token, index, end, rolls):
                text = join(each for each in tokens[index:end] if isinstance(each, Line))
                _leave_out(token.name, text, span, layout, masks)
                index = end
        _lay_out(token, layout, closed=end is not None)
        index += 1
    return layout.finish(), masks


def _tags(text: str, names: set[str]) -> Iterator[re.Match[str]]:
    return (match for match in _TAG.finditer(text) if match[2].lower() in names)


def _tokens(line: Line, names: set[str]) -> Iterator[_Token]:
    done = 0
    for match in _tags(line.text, names):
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


def _is_void(tag: _Tag, start: int, end: int, rolls: Sequence[int]) -> bool:
    """Struck-out words are taken back. A roll of the dice button cannot be."""
    return tag.name in _STRUCK and bisect_left(rolls, start) < bisect_left(rolls, end)


def _leave_out(tag: str, text: Line, span: Span, layout: BodyLayout, masks: list[Mask]) -> None:
    if tag == "img":
        layout.concealed.append(Concealed("picture", span))
    elif tag in _NICKS and text.text.strip():
        masks.append(Mask(text.text.strip(), span))
    layout.codes += codes_in(text)
    layout.write(placed(" ", span.start))


def _lay_out(token: _Token, layout: BodyLayout, *, closed: bool) -> None:
    if isinstance(token, Line):
        layout.write(token)
    elif token is None or token.name in _BLOCKS or token.name not in _KNOWN:
        layout.break_line()
    elif token.name == "spoiler":
        layout.break_line()
        layout.write(token.value)
        layout.break_line()
    elif token.name in _ROWS:
        layout.end_row()
    elif token.name in _CELLS and not token.closing:
        layout.start_cell(token.span.start)
    elif token.name == "quote" and not token.closing and not closed:
        layout.open_quotation(token.value.text or "?")
    elif token.name in _QUOTES:
        layout.break_line()
    elif token.name == "indent":
        layout.write(placed(" ", token.span.start))
