"""Finds the rows of a spreadsheet, and leaves their bare cells with tabs between them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from fightcheck.thread.model import Line
from fightcheck.thread.tracing import cut, join, placed, replace, strip

_QUOTED = r'"(?>(?:[^"]++|"")*)"'
_NUMERIC = re.compile(r'"*+[-+–−(]*+\d[\d\W]*+')
_ZERO_FRACTION = r"(?<![^\t])-?\d++[.,]00?(?![^\t])"
_WORD_THEN_NUMBER = re.compile(r"[^\W\d]\W* [-+]?\d+$")


def with_tabs(lines: list[Line]) -> list[Line]:
    lines = list(_without_padding(lines))
    for separator in ";,":
        lines = list(_Dialect(separator).with_tabs(lines))
    return [_with_whole_numbers(line) for line in lines]


def _without_padding(lines: list[Line]) -> Iterator[Line]:
    """A table typed by hand has spaces after its semicolons. Its head, with no digit, shows it."""
    for count, group in groupby(lines, key=lambda line: line.text.count("; ")):
        run = list(group)
        is_table = count > 1 and len(run) > 2 and not re.search(r"[\d.]", run[0].text)
        yield from (replace(line, "; ", lambda _: "\t") for line in run) if is_table else run


class _Dialect:
    """CSV with one separator. A spreadsheet puts no space after it, and people nearly always do."""

    def __init__(self, separator: str) -> None:
        cell = rf'(?:{_QUOTED}|[^{separator}"\s][^{separator}\t]*+|)'
        self._separator = separator
        self._row = re.compile(rf"(?>(?:{cell}{separator})*){cell}")
        self._cell = re.compile(rf"({cell}){separator}")
        self._padding = re.compile(rf'"|\s{separator}')

    def with_tabs(self, lines: list[Line]) -> Iterator[Line]:
        for are_rows, group in groupby(lines, key=self._is_row):
            run = list(group)
            if are_rows and _is_table(map(self._cells, run)):
                yield from (row for row in map(self._tabbed, run) if row.text)
            else:
                yield from run

    def _is_row(self, line: Line) -> bool:
        return self._separator in line.text and bool(self._row.fullmatch(line.text))

    def _cells(self, line: Line) -> list[str]:
        return self._cell.findall(line.text + self._separator)

    def _tabbed(self, line: Line) -> Line:
        """Unless quotes or spaces have to go, every character keeps its place."""
        if self._padding.search(line.text):
            line = join(self._bare_cells(line))
            return cut(line, 0, len(line.text.rstrip()))
        return Line(line.text.replace(self._separator, "\t").rstrip(), line.anchors)

    def _bare_cells(self, line: Line) -> Iterator[Line]:
        for cell in self._cell.finditer(line.text + self._separator):
            start, end = cell.span(1)
            if cell[1].startswith('"'):
                yield replace(cut(line, start + 1, end - 1), '""', lambda _: '"')
            else:
                yield strip(cut(line, start, end))
            yield placed("\t", line.span(end).start)


def _with_whole_numbers(row: Line) -> Line:
    """Cells formatted as decimals come as «9,00». One such cell alone may be a time of day."""
    if "\t" not in row.text or len(re.findall(_ZERO_FRACTION, row.text)) < 2:
        return row
    return replace(row, _ZERO_FRACTION, lambda cell: cell.rstrip("0")[:-1])


def _is_table(rows: Iterable[list[str]]) -> bool:
    """Rows of one width, which end in empty cells or hold numbers and are not «Ива 8,11,6»."""
    widths: Counter[int] = Counter()
    filled_widths = set()
    has_numbers, all_prose = False, True
    for row in rows:
        widths[len(row)] += 1
        if len(row) < 3 or any(row[-2:]):
            filled_widths.add(len(row))
        has_numbers = has_numbers or any(map(_NUMERIC.fullmatch, row))
        all_prose = all_prose and bool(_WORD_THEN_NUMBER.search(row[0][-20:]))
    [(width, alike)] = widths.most_common(1)
    if alike < 2 or width < 2:
        return False
    return width not in filled_widths or (has_numbers and not all_prose)
