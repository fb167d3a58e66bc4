"""String operations on `Line` that keep every character's place in the paste.

Until it is split, a `Line` here may hold a whole text, line ends and all.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import itemgetter

from fightcheck.span import Span
from fightcheck.thread.model import Line

_INDEX = itemgetter(0)
_SPACES = "\xa0\u1680\u2000-\u200a\u202f\u205f\u2800\u3000"
_INVISIBLE = "\x00-\x08\x0e-\x1b\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
_UNCLEAN = re.compile(f"[{_SPACES}{_INVISIBLE}\u0300-\u036f]")
_DIRT = (
    f"([иИ]\u0306|[еЕ]\u0308|[A-Za-z][\u0300-\u036f]+)|\x1b\\[[0-9;]*m|[{_INVISIBLE}\u0300\u0301]+"
)


def placed(text: str, offset: int) -> Line:
    """Text that stands in the paste from an offset on."""
    return Line(text, ((0, offset),))


def cut(line: Line, start: int, end: int | None = None) -> Line:
    """`line.text[start:end]`."""
    text, anchors = line.text[start:end], line.anchors
    if not start and len(text) == len(line.text):
        return line
    if len(anchors) == 1:
        return Line(text, ((0, anchors[0][1] + start),), line.after_quote)
    first = bisect_right(anchors, start, key=_INDEX)
    last = bisect_right(anchors, start + len(text) - 1, lo=first, key=_INDEX)
    at, offset = anchors[first - 1]
    inner = [(index - start, place) for index, place in anchors[first:last]]
    return Line(text, ((0, offset + start - at), *inner), line.after_quote)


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


def replace(line: Line, pattern: str, by: Callable[[re.Match[str]], str]) -> Line:
    """`re.sub`, with each replacement standing where its match began."""
    pieces: list[str] = []
    anchors: list[tuple[int, int]] = []
    done = length = at = 0
    old, text = line.anchors, line.text
    for match in chain(re.finditer(pattern, text), [None]):
        if not (match or pieces):
            return line
        start, end = match.span() if match else (len(text), len(text))
        new = by(match) if match else ""
        if start > done:
            at = bisect_right(old, done, lo=at, key=_INDEX) - 1
            anchors.append((length, old[at][1] + done - old[at][0]))
        while at + 1 < len(old) and old[at + 1][0] <= start:
            at += 1
            if done < old[at][0] < start:
                anchors.append((length + old[at][0] - done, old[at][1]))
        length += start - done
        if new:
            anchors.append((length, old[at][1] + start - old[at][0]))
        pieces += (text[done:start], new)
        done, length = end, length + len(new)
    return Line("".join(pieces), tuple(anchors) or ((0, 0),))


def clean(line: Line) -> Line:
    """Makes odd spaces plain, drops stress marks and what is invisible, and composes letters."""
    if not _UNCLEAN.search(line.text):
        return line
    spaced = Line(re.sub(f"[{_SPACES}]", " ", line.text), line.anchors, line.after_quote)
    if not _UNCLEAN.search(spaced.text):
        return spaced
    return replace(spaced, _DIRT, lambda dirt: unicodedata.normalize("NFC", dirt[1] or ""))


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
