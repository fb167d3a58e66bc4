"""Places in the paste."""

from bisect import bisect_right
from re import Match, finditer
from typing import NamedTuple


class Span(NamedTuple):
    """A half-open range of characters in the text as pasted."""

    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def join(self, other: "Span") -> "Span":
        return Span(min(self.start, other.start), max(self.end, other.end))


class LineIndex:
    """Turns offsets into line numbers, whatever the paste's line ends are."""

    def __init__(self, text: str) -> None:
        ending = r"\r\n?|\n" if "\r" in text else r"\n"  # A plain character is found far faster.
        self._text = text
        self._starts = [0, *map(Match.end, finditer(ending, text))]

    def number(self, offset: int) -> int:
        """The 1-based number of the line that holds an offset."""
        return bisect_right(self._starts, offset)

    def line(self, number: int) -> Span:
        """Without its line end."""
        if number == len(self._starts):
            return Span(self._starts[-1], len(self._text))
        start, following = self._starts[number - 1 : number + 1]
        return Span(start, following - 1 - self._text.endswith("\r\n", start, following))
