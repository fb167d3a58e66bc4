"""Sheets in a table, with a row or a column for each fighter."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from fightcheck.log.cast.sheets import note_sheets
from fightcheck.log.draft import Draft
from fightcheck.log.tables.cells import Cell, barred_cells
from fightcheck.log.words.parts import parse
from fightcheck.log.words.reading import Reading

_MOST_ROWS = 60


def take_sheet_table(draft: Draft, readings: Sequence[Reading], at: int) -> int:
    """Notes the table that starts at a sentence, and returns how many sentences it took."""
    if "BAR" not in readings[at].types or draft.last_rolls or "NUMBER" in readings[at].types:
        return 0
    lines = list(takewhile(lambda line: "BAR" in line.types, readings[at : at + _MOST_ROWS]))
    head, *rows = [barred_cells(line) or [Cell(line.sentence, [])] for line in lines]
    if sum(cell.has("NAME") for cell in head) > 1:
        rows = list(takewhile(lambda row: _is_title(row[0]), rows))
        is_table = any(_is_trait(row[0]) for row in rows)
        entries = [
            (name, row[0], value)
            for row in rows
            for name, value in zip(reversed(head), reversed(row[1:]), strict=False)
        ]
    else:
        rows = list(takewhile(lambda row: row[0].has("NAME") or not row[0].tokens, rows))
        is_table = all(map(_is_title, head)) and any(map(_is_trait, head))
        entries = [(row[0], *pair) for row in rows for pair in zip(head[1:], row[1:], strict=False)]
    if not is_table:
        return 0
    for name, title, value in entries:
        _note(draft, name, title, value)
    draft.subject = draft.speaker
    return 1 + len(rows)


def _is_title(cell: Cell) -> bool:
    return not cell.has("NUMBER", "ROUND", "FACE", "ROLL", "TOTAL", "NAME")


def _is_trait(cell: Cell) -> bool:
    return cell.has("TRAIT", "BONUS")


def _note(draft: Draft, name: Cell, title: Cell, value: Cell) -> None:
    if name.has("NAME") and value.tokens:
        draft.sentence, start = value.sentence, value.tokens[0].start
        moved = [replace(t, start=start, end=start + 1) for t in (*name.tokens, *title.tokens)]
        note_sheets(draft, parse([*moved, *value.tokens]))
