"""Finds the rows of a spreadsheet saved as CSV, and puts tabs between their cells."""

import re
from collections import Counter
from itertools import groupby

from fightcheck.thread.model import Line
from fightcheck.thread.tracing import cut, join, placed, replace, strip

_QUOTED = r'"(?:[^"]++|"")*+"'
_NUMERIC = r"[-+–−(]*+\d[\d\W]*+"
_WORD_THEN_NUMBER = r"[^\W\d]\W* [-+]?\d+$"


def with_tabs(lines: list[Line]) -> list[Line]:
    for separator in ";,":
        rows = ((line, _cells(line, separator)) for line in lines)
        lines = []
        for is_row, group in groupby(rows, key=lambda row: bool(row[1])):
            run = list(group)
            if is_row and _is_table([cells for _, cells in run]):
                lines += [row for line, cells in run if (row := _row(line, cells)).text]
            else:
                lines += [line for line, _ in run]
    return lines


def _cells(line: Line, separator: str) -> list[re.Match[str]]:
    """A spreadsheet puts no space after a separator, and people nearly always do."""
    if separator not in line.text:
        return []
    cell = re.compile(rf'({_QUOTED}|[^{separator}"\s][^{separator}\t]*+|)({separator}|$)')
    cells: list[re.Match[str]] = []
    while not cells or cells[-1][2]:
        match = cell.match(line.text, cells[-1].end() if cells else 0)
        if match is None:
            return []
        cells.append(match)
    return cells


def _is_table(matches: list[list[re.Match[str]]]) -> bool:
    rows = [[cell[1] for cell in row] for row in matches]
    width, alike = Counter(map(len, rows)).most_common(1)[0]
    if alike < 2 or width < 2:
        return False
    if all(_ends_in_empty_cells(row) for row in rows if len(row) == width):
        return True
    has_numbers = any(re.fullmatch(_NUMERIC, cell.strip('"')) for row in rows for cell in row)
    return has_numbers and not all(re.search(_WORD_THEN_NUMBER, row[0][-20:]) for row in rows)


def _ends_in_empty_cells(row: list[str]) -> bool:
    return len(row) > 2 and not any(row[-2:])


def _row(line: Line, cells: list[re.Match[str]]) -> Line:
    pieces = []
    for cell in cells:
        start, end = cell.span(1)
        if cell[1].startswith('"'):
            pieces.append(replace(cut(line, start + 1, end - 1), '""', lambda _: '"'))
        else:
            pieces.append(strip(cut(line, start, end)))
        pieces.append(placed("\t", line.span(end).start))
    row = join(pieces)
    return cut(row, 0, len(row.text.rstrip()))
