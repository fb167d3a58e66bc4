"""Sheets in a table, with a row or a column for each fighter."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from fightcheck.log.sentence import SentenceReader
from fightcheck.log.tables.cells import Cell, barred_cells
from fightcheck.log.words.lexed import Lexed, made_of

_MOST_ROWS = 60


def take_sheet_table(reader: SentenceReader, passage: Sequence[Lexed], at: int) -> int:
    """Notes the table that starts at a sentence, and returns how many sentences it took."""
    notes = reader.notes
    if notes.last_rolls or "NUMBER" in passage[at].types:
        return 0
    lines = list(takewhile(lambda line: "BAR" in line.types, passage[at : at + _MOST_ROWS]))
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
    if not (is_table and entries):
        return 0
    for name, title, value in entries:
        _note(reader, name, title, value)
    notes.subject = notes.speaker
    return 1 + len(rows)


def _is_title(cell: Cell) -> bool:
    return not cell.has("NUMBER", "ROUND", "FACE", "ROLL", "TOTAL", "NAME")


def _is_trait(cell: Cell) -> bool:
    return cell.has("TRAIT", "BONUS")


def _note(reader: SentenceReader, name: Cell, title: Cell, value: Cell) -> None:
    if name.has("NAME") and value.tokens:
        reader.notes.sentence, start = value.sentence, value.tokens[0].start
        moved = [replace(t, start=start, end=start + 1) for t in (*name.tokens, *title.tokens)]
        reader.read(made_of(value.sentence, [*moved, *value.tokens]), is_header=True)
