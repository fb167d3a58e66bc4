"""Sheets in a table, with a row or a column for each fighter, or with a line for each trait."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from fightcheck.log.sentence import SentenceReader
from fightcheck.log.tables.cells import Cell, barred_cells, subject_cell
from fightcheck.log.words.lexed import Lexed, made_of

_MOST_ROWS = 60


def take_sheet_table(reader: SentenceReader, readings: Sequence[Lexed], at: int) -> int:
    """Notes the table that starts at a sentence, and returns how many sentences it took."""
    notes = reader.notes
    if not notes.last_rolls and (line := _by_trait(readings[at], list(notes.roster.fighters))):
        for entry in line:
            _note(reader, *entry)
        return 1
    if "BAR" not in readings[at].types or notes.last_rolls or "NUMBER" in readings[at].types:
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
        _note(reader, name, title, value)
    notes.subject = notes.speaker
    return 1 + len(rows)


def _by_trait(line: Lexed, names: Sequence[str]) -> list[tuple[Cell, Cell, Cell]]:
    """«Сила: Жан 4, Поль 3» and «Сила: 4 / 3» give each fighter, in turn, a value."""
    tokens, sentence = line.tokens, line.sentence
    if len(tokens) < 4 or tokens[0].type != "TRAIT" or ":" not in tokens[1].lead:
        return []
    parting = "NAME" if tokens[1].type == "NAME" else "BAR"
    cuts = [at for at, token in enumerate(tokens) if token.type == parting and not token.depth]
    if parting == "BAR":
        cuts, owners = [0, *cuts], [subject_cell(sentence, name) for name in names]
    else:
        owners = [Cell(sentence, [tokens[at]]) for at in cuts]
    values = [tokens[start + 1 : end] for start, end in pairwise([*cuts, len(tokens)])]
    is_plain = all(token.type != "TRAIT" for value in values for token in value)
    if not (is_plain and len(owners) == len(values) > 1):
        return []
    title = Cell(sentence, [tokens[0]])
    return [
        (one, title, Cell(sentence, [*value])) for one, value in zip(owners, values, strict=True)
    ]


def _is_title(cell: Cell) -> bool:
    return not cell.has("NUMBER", "ROUND", "FACE", "ROLL", "TOTAL", "NAME")


def _is_trait(cell: Cell) -> bool:
    return cell.has("TRAIT", "BONUS")


def _note(reader: SentenceReader, name: Cell, title: Cell, value: Cell) -> None:
    if name.has("NAME") and value.tokens:
        reader.notes.sentence, start = value.sentence, value.tokens[0].start
        moved = [replace(t, start=start, end=start + 1) for t in (*name.tokens, *title.tokens)]
        reader.read(made_of(value.sentence, [*moved, *value.tokens]), is_header=True)
