"""Lays pieces of marked-up text out in lines, a table row to a line with tabs between cells."""

from typing import NamedTuple

from fightcheck.span import Span
from fightcheck.thread.model import Concealed, Line
from fightcheck.thread.tracing import cut, join, placed


class Body(NamedTuple):
    """Text as it is shown, and what its markup says beside. `Post` explains the fields."""

    lines: list[Line]
    concealed: tuple[Concealed, ...] = ()
    other_codes: tuple[Line, ...] = ()
    frames: tuple[Span, ...] = ()


class BodyLayout:
    """Collects text between breaks. A break at the edge of a cell does not end the row."""

    def __init__(self) -> None:
        self.concealed: list[Concealed] = []
        self.codes: list[Line] = []
        self.frames: list[Span] = []
        self._lines: list[Line] = []
        self._pieces: list[Line] = []
        self._broken = False
        self._cells = 0
        self._cell_is_empty = False
        self._cell_has_lines = False
        self._after_quote: str | None = None

    def write(self, piece: Line) -> None:
        if self._broken or self._cell_is_empty or not self._pieces:
            if not piece.text.strip():
                return
            piece = cut(piece, len(piece.text) - len(piece.text.lstrip(" ")))
        if self._broken:
            self._flush()
            self._cell_has_lines = True
        self._cell_is_empty = False
        self._pieces.append(piece)

    def break_line(self) -> None:
        self._broken = bool(self._pieces) and not self._cell_is_empty

    def start_cell(self, offset: int) -> None:
        """A cell of several lines is page layout rather than data, so the next starts afresh."""
        if not self._cells or self._cell_has_lines:
            self._flush()
        else:
            self._trim()
            self._pieces.append(placed("\t", offset))
        self._cells += 1
        self._broken = self._cell_has_lines = False
        self._cell_is_empty = True

    def end_row(self) -> None:
        self._flush()
        self._cells = 0
        self._cell_is_empty = False

    def open_quotation(self, author: str) -> None:
        """Every later line may be this author's words."""
        self._flush()
        self._after_quote = author

    def finish(self) -> Body:
        self._flush()
        return Body(self._lines, tuple(self.concealed), tuple(self.codes), tuple(self.frames))

    def _trim(self) -> None:
        while self._pieces and not self._pieces[-1].text.strip(" "):
            self._pieces.pop()
        if self._pieces and self._pieces[-1].text.endswith(" "):
            last = self._pieces.pop()
            self._pieces.append(cut(last, 0, len(last.text.rstrip(" "))))

    def _flush(self) -> None:
        line = self._pieces[0] if len(self._pieces) == 1 else join(self._pieces)
        if text := line.text.rstrip():
            self._lines.append(Line(text, cut(line, 0, len(text)).anchors, self._after_quote))
        self._pieces = []
        self._broken = False
