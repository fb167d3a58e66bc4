"""Lays plain text out for a terminal. All text passes through here, and is made safe here."""

from collections.abc import Iterable, Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple
from unicodedata import category, east_asian_width

from fightcheck.report.model import Style
from fightcheck.report.safe import one_line
from fightcheck.verdict import Place

_INKS = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33", "blue": "1;36"}
_NARROWEST = 20
_WIDEST_COLUMN = 48
_LONGEST_EXCERPT = 160


class TextCell(NamedTuple):
    text: str
    ink: str | None = None
    right: bool = False


class TextLayout:
    """Collects lines. An `ink` is a key of `_INKS`, and shows only where the style has colour."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._lines: list[str] = []

    def text(self) -> str:
        return "\n".join(self._lines).rstrip("\n") + "\n"

    def gap(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def insert(self, laid_out: str) -> None:
        """Adds the text of another layout."""
        self._lines.append(laid_out.rstrip("\n"))

    def line(self, text: str, ink: str | None = None, indent: int = 0) -> None:
        self.item(TextCell(""), TextCell(text, ink), indent)

    def item(self, label: TextCell, body: TextCell, indent: int = 0) -> None:
        """A label, and beside it a text that wraps under itself."""
        margin = indent + width(label.text)
        lead = " " * indent + self._paint(one_line(label.text), label.ink)
        for piece in self._wrap(one_line(body.text), margin):
            self._lines.append((lead + self._paint(piece, body.ink)).rstrip())
            lead = " " * margin

    def items(self, pairs: Sequence[tuple[TextCell, TextCell]], indent: int = 0) -> None:
        """Items whose texts start in one column."""
        size = min(max((width(label.text) for label, _ in pairs), default=0), _WIDEST_COLUMN)
        for label, body in pairs:
            self.item(label._replace(text=_pad(label, size) + "  "), body, indent)

    def table(self, rows: Sequence[Sequence[TextCell]], indent: int = 0) -> None:
        """A row shorter than the first lets its last cell run on across the other columns."""
        full = len(rows[0])
        sizes = [0] * full
        for row in rows:
            for column, cell in enumerate(row if len(row) == full else row[:-1]):
                sizes[column] = max(sizes[column], min(width(cell.text), _WIDEST_COLUMN))
        for row in rows:
            if len(row) == full:
                self._lines.append(" " * indent + self._row(row, sizes))
            else:
                lead = "".join(_pad(*pair) + "  " for pair in zip(row[:-1], sizes, strict=False))
                self.item(TextCell(lead, row[0].ink), row[-1], indent)

    def excerpt(self, places: Sequence[Place], gutter: int, ink: str) -> None:
        """A line of the paste, with the places that share it underlined."""
        text = one_line(places[0].excerpt)
        spans = [(p.column, min(len(text), p.column + p.end - p.start)) for p in places]
        room = max(_NARROWEST, (self._style.width or _LONGEST_EXCERPT) - gutter - 6)
        start, end = _window(len(text), spans[0], room)
        marks = "".join(
            ("^" if any(low <= at < high for low, high in spans) else " ") * width(text[at])
            for at in range(start, end)
        )
        before, after = "…" * (start > 0), "…" * (end < len(text))
        number = self._paint(f"{places[0].line:>{gutter}} | ", "dim")
        self._lines.append((number + before + text[start:end] + after).rstrip())
        if marks.strip():
            rail = self._paint(" " * gutter + " | ", "dim")
            self._lines.append(rail + " " * len(before) + self._paint(marks.rstrip(), ink))

    def _row(self, cells: Iterable[TextCell], sizes: Iterable[int]) -> str:
        padded = (
            self._paint(one_line(_pad(cell, size)), cell.ink)
            for cell, size in zip(cells, sizes, strict=True)
            if size
        )
        return "  ".join(padded).rstrip()

    def _wrap(self, text: str, margin: int) -> list[str]:
        if self._style.width is None:
            return [text]
        room = max(_NARROWEST, self._style.width - margin - 1)
        return wrap(text, room, break_long_words=False, break_on_hyphens=False) or [""]

    def _paint(self, text: str, ink: str | None) -> str:
        if ink and self._style.colour and text.strip():
            return f"\x1b[{_INKS[ink]}m{text}\x1b[0m"
        return text


def width(text: str) -> int:
    """The columns that a terminal gives to the text: two to an emoji, none to an accent."""
    return sum(map(_columns, one_line(text)))


@cache
def _columns(character: str) -> int:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(character) in "WF" else 1


def _pad(cell: TextCell, size: int) -> str:
    padding = " " * (size - width(cell.text))
    return padding + cell.text if cell.right else cell.text + padding


def _window(length: int, span: tuple[int, int], room: int) -> tuple[int, int]:
    """As much of a line as there is room for, centred on a span."""
    low, high = span
    start = max(0, min(low - max(0, room - (high - low)) // 2, length - room))
    return start, min(length, start + room)
