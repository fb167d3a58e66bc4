"""String operations on `Line` that keep every character's place in the paste.

Until it is split, a `Line` here may hold a whole text, line ends and all.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, compress
from operator import itemgetter

from fightcheck.span import Span
from fightcheck.thread.model import Line

_INDEX = itemgetter(0)
_SPACES = "\u1680\u2000-\u200a\u202f\u205f\u2800\u3000"
_INVISIBLE = "\x00-\x08\x0e-\x1b\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNCLEAN = re.compile(f"[{_SPACES}{_INVISIBLE}\u0300-\u036f]")
_DIRT = (
    f"[иИ]\u0306|[еЕ]\u0308|[A-Za-z][\u0300-\u036f]+|\x1b\\[[0-9;]*m|[{_INVISIBLE}\u0300\u0301]+"
)


def placed(text: str, offset: int) -> Line:
    """Text that stands in the paste from an offset on."""
    return Line(text, ((0, offset),))


def offsets_of(line: Line) -> Callable[[int], int]:
    """`line.offset`, for a caller that asks it very often."""
    return line.offset if line.anchors[1:] else line.offset(0).__add__


def cut(line: Line, start: int, end: int | None = None) -> Line:
    """`line.text[start:end]`."""
    text, anchors = line.text[start:end], line.anchors
    if not start and len(text) == len(line.text):
        return line
    if len(anchors) == 1:
        return Line(text, ((0, anchors[0][1] + start),), line.after_quote)
    return Line(text, tuple(_anchors(line, start, start + len(text), 0)), line.after_quote)


def strip(line: Line, chars: str | None = None) -> Line:
    text = line.text.strip(chars)
    if len(text) == len(line.text):
        return line
    start = len(line.text) - len(line.text.lstrip(chars)) if text else 0
    return cut(line, start, start + len(text))


def between(line: Line, gaps: Sequence[tuple[int, int]]) -> list[Line]:
    """The parts of a line that lie around these ranges, trimmed and not blank."""
    if not gaps:
        return [line]
    edges = [0, *(edge for gap in gaps for edge in gap), len(line.text)]
    parts = (strip(cut(line, *part)) for part in zip(edges[::2], edges[1::2], strict=True))
    return [part for part in parts if part.text]


def join(pieces: Iterable[Line]) -> Line:
    texts: list[str] = []
    anchors: list[tuple[int, int]] = []
    length = 0
    for piece in pieces:
        if piece.text:
            texts.append(piece.text)
            anchors += [(length + index, offset) for index, offset in piece.anchors]
            length += len(piece.text)
    return Line("".join(texts), tuple(anchors) or ((0, 0),))


def replace(line: Line, pattern: str, by: Callable[[str], str]) -> Line:
    """`re.sub`, with each replacement standing where its match began. `pattern` has no groups."""
    pieces = re.split(f"({pattern})", line.text)
    if len(pieces) == 1:
        return line
    unbroken = len(line.anchors) == 1
    starts = list(accumulate(map(len, pieces), initial=line.offset(0) if unbroken else 0))
    pieces[1::2] = map(by, pieces[1::2])
    moved = accumulate(map(len, pieces), initial=0)
    if unbroken:
        anchors = list(compress(zip(moved, starts, strict=True), pieces))
    else:
        anchors = []
        for at, (piece, start, to) in enumerate(zip(pieces, starts, moved, strict=False)):
            if piece:
                anchors += _anchors(line, start, start + (1 if at % 2 else len(piece)), to)
    return Line("".join(pieces), tuple(anchors) or ((0, 0),))


def _anchors(line: Line, start: int, end: int, to: int) -> list[tuple[int, int]]:
    """Those of `line.text[start:end]`, once it stands at index `to`."""
    anchors, shift = line.anchors, to - start
    first = bisect_right(anchors, start, key=_INDEX)
    at, offset = anchors[first - 1]
    inner = anchors[first : bisect_left(anchors, end, first, key=_INDEX)]
    return [(to, offset + start - at), *[(index + shift, place) for index, place in inner]]


def clean(line: Line) -> Line:
    """Makes odd spaces plain, drops stress marks and what is invisible, and composes letters."""
    if "\xa0" in line.text:
        line = Line(line.text.replace("\xa0", " "), line.anchors, line.after_quote)
    if not _UNCLEAN.search(line.text):
        return line
    spaced = Line(re.sub(f"[{_SPACES}]", " ", line.text), line.anchors, line.after_quote)
    return replace(spaced, _DIRT, _composed)


def _composed(dirt: str) -> str:
    return unicodedata.normalize("NFC", dirt) if dirt[0].isalpha() else ""


def split_lines(source: Line) -> list[Line]:
    """The lines that are not blank, trimmed. Leading tabs stay: they may be empty cells."""
    lines = []
    unbroken = len(source.anchors) == 1
    position, offset = source.anchors[0]
    for raw in source.text.splitlines(keepends=True):
        if trimmed := raw.rstrip():
            text = trimmed.lstrip(" ")
            start = position + len(trimmed) - len(text)
            if unbroken:
                lines.append(Line(text, ((0, offset + start),)))
            else:
                lines.append(cut(source, start, start + len(text)))
        position += len(raw)
    return lines


def extent(lines: Sequence[Line]) -> Span:
    """From the start of the first line to the end of the last."""
    return lines[0].span().join(lines[-1].span())
