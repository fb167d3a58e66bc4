"""Places in the paste."""

from bisect import bisect_right
from re import finditer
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
        breaks = [match.span() for match in finditer(ending, text)]
        self._starts = [0, *(end for _, end in breaks)]
        self._ends = [*(start for start, _ in breaks), len(text)]

    def number(self, offset: int) -> int:
        """The 1-based number of the line that holds an offset."""
        return bisect_right(self._starts, offset)

    def line(self, number: int) -> Span:
        return Span(self._starts[number - 1], self._ends[number - 1])
