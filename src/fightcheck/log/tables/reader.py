"""Score tables in every shape. Each cell is read as a sentence, after the words that head it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from fightcheck import limits
from fightcheck.log.cast.headings import is_caption
from fightcheck.log.sentence import SentenceReader
from fightcheck.log.tables import cells as cut
from fightcheck.log.tables.cells import Cell
from fightcheck.log.tables.sheets import take_sheet_table
from fightcheck.log.words.lexed import Lexed, made_of
from fightcheck.log.words.scanner import pair_of
from fightcheck.log.words.sentences import Sentence

_NEVER_IN_TABLES = frozenset(["THROW", "CODE", "DIE", "BUTTON", "RESULT"])
_IN_ROWS = cut.NUMERIC | cut.HEADINGS
_ROW_TITLES = [{"NAME", title} for title in ("KIND", "ROLL", "FACE", "TOTAL")]
_SUMMING = ("COUNTER", "SCORE", "TOTAL", "WIN", "AGREE")
_Row = list[Cell]


class _FighterRow(NamedTuple):
    name: Cell
    cells: _Row
    sentences: int

    @property
    def title(self) -> tuple[str, ...]:
        """The fighter, and what the row gives of his: «Атака Жана», «Итоги Тени»."""
        name, *rest = self.name.tokens
        return (name.key, *(token.key for token in rest if not token.depth))


class TableReader:
    """`uneven` is where a table's numbers do not divide among its fighters."""

    def __init__(self, reader: SentenceReader, enter: Callable[[Sentence], None]) -> None:
        self.uneven: Sentence | None = None
        self._reader, self.notes, self._enter = reader, reader.notes, enter
        self._rounds = 0
        self._head: _Row = []
        """The head of the last grid, whose rows may go on after a line of words."""
        self._searched = 0
        """No table by rounds starts before this sentence. It keeps the search linear."""

    def take(self, passage: Sequence[Lexed], at: int) -> int:
        """Reads the table that starts at a sentence, and returns how many sentences it took."""
        first, notes = passage[at], self.notes
        if "BAR" in first.types and (taken := take_sheet_table(self._reader, passage, at)):
            return taken
        may_be_head = "BAR" in first.types and "NUMBER" not in first.types
        is_roll = not (may_be_head or first.types.isdisjoint(_NEVER_IN_TABLES))
        if not first.tokens or self._reader.machine.announced or is_roll:
            return 0
        if not _may_start_table(passage, at) or is_caption(passage, at):
            return 0
        taken = (
            self._by_fighter(passage, at) or self._grid(passage, at) or self._by_round(passage, at)
        )
        if taken:
            self._reader.lead.clear()
            notes.in_table, notes.round = False, None
            notes.subject = notes.speaker if first.sentence.author else None
        return taken

    def _grid(self, passage: Sequence[Lexed], at: int) -> int:
        """A head and rows, with tabs or pipes between their cells."""
        if "BAR" not in passage[at].types:
            return 0
        goes_on = self._head and len(cut.barred_cells(passage[at])) == len(self._head)
        if goes_on and (rows := _run(passage, at, _is_grid_row)):
            return self._read_rows(rows)
        outside = [token.type for token in passage[at].tokens if not token.depth]
        if sum(kind in cut.HEADINGS for kind in outside) < 2 or {"NUMBER", "PAIR"} & {*outside}:
            return 0
        head = cut.barred_cells(passage[at])
        rows = _run(passage, at + 1, _is_grid_row) if len(head) > 1 else []
        firsts = [cell for row in rows[:1] for cell in cut.barred_cells(row)[:1]]
        if not rows or (head[0].has("NAME") and any(cell.has("NAME") for cell in firsts)):
            return 0
        self._head = head
        self._read_head(head)
        return 1 + self._read_rows(rows)

    def _read_rows(self, rows: Sequence[Lexed]) -> int:
        for row in rows:
            if row.types != {"BAR"}:
                self._read_row(self._head, cut.barred_cells(row))
        return len(rows)

    def _by_round(self, passage: Sequence[Lexed], at: int) -> int:
        """Names, or the line-up in their place, then numbers, a round or a cell to the line."""
        if at < self._searched:
            return 0
        heading = _run(passage, at, cut.is_heading, limit=limits.FIGHTERS + 5)
        head = [cell for lexed in heading for cell in cut.heading_cells(lexed)]
        if heading[1:] and _repeats_names(head):
            return 0
        if sum(cell.has("NAME") for cell in head) < 2:
            if heading or not self._follows_line_up(passage[at]):
                return 0
            head = [cut.subject_cell(passage[at].sentence, one.name) for one in self.notes.roster]
        body = _run(passage, at + len(heading), lambda lexed: bool(_row(lexed, head)))
        self._searched = at + len(heading) + len(body)
        while body and _is_closing(body, head):
            body.pop()
        rows = [_row(lexed, head) for lexed in body]
        is_lone = len(rows) == 1 and (len(rows[0]) == 1 or body[0].types == {"PAIR"})
        if is_lone or all(cell.is_mark or not cell.has("NUMBER") for row in rows for cell in row):
            return 0
        self._read_head(head)
        for row in self._regrouped(head, rows):
            self._read_row(head, row)
        return len(heading) + len(body)

    def _by_fighter(self, passage: Sequence[Lexed], at: int) -> int:
        """A row for each fighter, on one line or a cell to the line."""
        headed = cut.rounds_headed(passage[at])
        start = end = at + bool(headed)
        rows: dict[tuple[str, ...], _FighterRow] = {}
        while (row := _fighter_row(passage, end)) and row.title not in rows:
            rows[row.title] = row
            end += row.sentences
        names = [title[0] for title in rows]
        rows = dict(sorted(rows.items(), key=lambda item: names.index(item[0][0])))
        longest = max((len(row.cells) for row in rows.values()), default=0)
        title = passage[at].tokens[-1]
        has_sums = longest == headed + 1 and title.type in _SUMMING
        sums = [
            (row.name, row.cells.pop()) for row in rows.values() if has_sums and row.cells[headed:]
        ]
        longest -= has_sums
        may_be_one_round = self.notes.round is not None or len(self.notes.system.rolls) > 1
        if len(set(names)) < 2 or longest < (3 if may_be_one_round else 2):
            return 0
        sides = self.notes.dice_of(None)[1]
        are_totals = any((cell.value or 0) > sides for row in rows.values() for cell in _bare(row))
        rows = {name: _with_shared_bonus(row, are_totals) for name, row in rows.items()}
        self._read_head([row.name for row in rows.values()])
        if any(len(row.cells) < longest for row in rows.values()):
            self.uneven = passage[start].sentence
        for index in range(longest):
            present = [row for row in rows.values() if index < len(row.cells)]
            self._read_row([row.name for row in present], [row.cells[index] for row in present])
        for name, cell in sums if title.type == "COUNTER" else ():
            self._enter(cell.sentence)
            place = cell.tokens[0]
            counter = replace(title, start=place.start, end=place.end)
            self._read_cell(Cell(cell.sentence, [name.tokens[0], place, counter]))
        return end - at

    def _follows_line_up(self, lexed: Lexed) -> bool:
        """Whether numbers with no names can only be the fighters', in the line-up's order."""
        notes, first = self.notes, lexed.tokens[0].type
        is_retold = lexed.has("VERSUS") and any(not roll.in_table for roll in notes.rolls[-1:])
        if len(notes.roster) < 2 or first not in cut.NUMERIC or is_retold:
            return False
        values = sum(not cell.is_mark for cell in cut.row_cells(lexed, len(notes.roster)))
        if lexed.sentence.author is None:
            return notes.subject is None or (first in cut.MARKS and values != 1)
        return values > 1 and not notes.last_rolls and "EQUALS" not in lexed.types

    def _regrouped(self, head: _Row, rows: list[_Row]) -> list[_Row]:
        """Deals cells that came one to a line, or all on one line, into rows."""
        has_rest = not rows[-1][-1].has("NUMBER") and len(rows[-1]) > 1
        are_wide = any(sum(not cell.is_mark for cell in row) > 1 for row in rows)
        are_whole = all(len(row) > 1 or row[0].is_mark for row in rows[:-1])
        if (len(rows) > 1 or has_rest) and are_wide and are_whole:
            return _with_marks(rows)
        cells, width = [cell for row in rows for cell in row], len(head)
        ends_on_number = len(cells) % (width + 1) == 1 and not cells[-1].is_mark
        if not (head[0].has("ROUND") or ends_on_number) and _is_numbered(cells[:: width + 1]):
            width += 1
        if len(cells) % width:
            self.uneven = cells[-1].sentence
        return [cells[at : at + width] for at in range(0, len(cells), width)]

    def _read_head(self, head: _Row) -> None:
        for cell in head:
            if cell.has("NAME") and any(token.depth for token in cell.tokens):
                self._enter(cell.sentence)
                self._reader.read(made_of(cell.sentence, cell.tokens), is_header=True)

    def _read_row(self, head: _Row, row: _Row) -> None:
        notes = self.notes
        self._enter(row[0].sentence)
        is_sum_row = row[0].has("SCORE", "TOTAL", "COUNTER") and not row[0].has("NUMBER")
        number, head, row = _without_round(head, row, is_sum_row)
        if any(cell.has("NUMBER") for cell in row[len(head) :]):
            notes.doubt()
            return
        if not (number or is_sum_row) and any(cell.has("NAME") for cell in head):
            number = self._rounds + 1
        self._rounds = number or self._rounds
        notes.enter_round(self._rounds or None)
        notes.in_table, notes.subject = True, None
        self._reader.lead.clear()
        pairs = zip(chain(head, repeat(None)), row, strict=False)
        is_by_name = sum(cell.has("NAME") for cell in head) > 1
        cells = [cell.under(heading, is_by_name) for heading, cell in pairs if cell.tokens]
        if is_sum_row and cells:
            tokens = [token for cell in cells for token in cell.tokens]
            cells = [Cell(cells[0].sentence, [cut.retyped(tokens[0], "SCORE", "SCORED"), *tokens])]
        for cell in cells:
            self._read_cell(cell)

    def _read_cell(self, cell: Cell) -> None:
        """A cell has its own subject: under «Атака Поля» he rolls, and is no target."""
        self._enter(cell.sentence)
        self._reader.lead.has_subject = False
        self._reader.read(made_of(cell.sentence, cell.tokens))


def _may_start_table(passage: Sequence[Lexed], at: int) -> bool:
    """A quick test that spares most sentences the search."""
    lexed = passage[at]
    is_prose = lexed.sentence.line.text.startswith(".", lexed.words[-1].end)
    if is_prose and not lexed.has("NUMBER", "BAR", "STEP"):
        return False
    if "BAR" in lexed.types or lexed.types <= _IN_ROWS:
        is_mark = lexed.has(*cut.MARKS) and len(lexed.tokens) <= 1 + lexed.has("ROUND")
        return not (is_mark and any("NAME" in below.types for below in passage[at + 1 : at + 2]))
    return any(token.depth for token in lexed.tokens) or lexed.tokens[0].type in cut.NUMERIC


def _run(
    passage: Sequence[Lexed], start: int, fits: Callable[[Lexed], bool], limit: int = 0
) -> list[Lexed]:
    """The sentences that fit, from `start` on and within one post."""
    found: list[Lexed] = []
    for at in range(start, min(len(passage), start + limit) if limit else len(passage)):
        lexed = passage[at]
        if not fits(lexed) or (found and lexed.sentence.post is not found[0].sentence.post):
            break
        found.append(lexed)
    return found


def _repeats_names(head: _Row) -> bool:
    """A line-up just above a column's names is no part of its head."""
    titles = [token for cell in head for token in cell.tokens if not token.depth]
    names = [token.key for token in titles if token.type == "NAME"]
    return len(set(names)) < len(names) == len(titles)


def _is_grid_row(lexed: Lexed) -> bool:
    return "BAR" in lexed.types and (len(lexed.types) == 1 or lexed.has("NUMBER", "PAIR", "CODE"))


def _row(lexed: Lexed, head: _Row) -> _Row:
    """A line's cells. A name or a score alone is a cell only if the head has a column for it."""
    if len(lexed.tokens) == 1:
        wanted = {"NAME": cut.OUTCOMES, "TIE": cut.OUTCOMES, "PAIR": {"SCORE"}}.get(
            lexed.tokens[0].type
        )
        if wanted and any(cell.has(*wanted) for cell in head):
            return [Cell(lexed.sentence, list(lexed.tokens))]
    return cut.row_cells(lexed, sum(cell.has("NAME") for cell in head))


def _is_closing(body: Sequence[Lexed], head: _Row) -> bool:
    """Whether the last line is the score, or the mark of a round told in words, and so no row."""
    last, row = body[-1], _row(body[-1], head)
    if last.types == {"PAIR"} and len(row) == 2:
        values = pair_of(last.tokens[0])
        return max(values) <= 3 or 0 in values or "PAIR" not in body[0].types
    return all(cell.is_mark for cell in row)


def _is_numbered(firsts: _Row) -> bool:
    if all(cell.is_mark for cell in firsts):
        return True
    return len(firsts) > 1 and [cell.value for cell in firsts] == list(range(1, len(firsts) + 1))


def _with_marks(rows: list[_Row]) -> list[_Row]:
    """Joins a line that holds only a round's mark to the row after it."""
    joined: list[_Row] = []
    for row in rows:
        if joined and len(joined[-1]) == 1 and joined[-1][0].is_mark:
            joined[-1] += row
        else:
            joined.append(row)
    return joined


def _without_round(head: _Row, row: _Row, is_sum_row: bool) -> tuple[int | None, _Row, _Row]:
    """A row's own number, if it starts with one, and the columns that are left."""
    first = row[0]
    has_column = head[0].has("ROUND") or not head[0].has(*cut.HEADINGS)
    if head[0].has("ROUND") and first.has("NAME") and len(row) < len(head):
        return None, head[1:], row
    is_extra = first.value is not None and sum(cell.has("NUMBER") for cell in row) > len(head)
    if not (has_column or first.is_mark or is_extra or is_sum_row):
        return None, head, row
    number = next((t.value for t in first.tokens if t.type in ("NUMBER", "STEP", "ORDINAL")), None)
    return number, head[has_column:], row[1:]


def _bare(row: _FighterRow) -> _Row:
    """The first number of each cell."""
    return [Cell(cell.sentence, cell.tokens[:1]) for cell in row.cells]


def _with_shared_bonus(row: _FighterRow, are_totals: bool) -> _FighterRow:
    """The bonus that ends «Тень: 7, 5, 9 (+3)» is the whole row's. Totals already hold it."""
    shapes = [[token.type for token in cell.tokens] for cell in row.cells]
    if len(shapes) < 2 or shapes != [*[["NUMBER"]] * (len(shapes) - 1), ["NUMBER", "SIGNED"]]:
        return row
    if not (bonus := row.cells[-1].tokens[-1]).depth:
        return row
    if are_totals:
        return row._replace(
            name=Cell(row.name.sentence, [*row.name.tokens, bonus]), cells=_bare(row)
        )
    return row._replace(cells=[Cell(cell.sentence, [*cell.tokens, bonus]) for cell in _bare(row)])


def _fighter_row(passage: Sequence[Lexed], at: int) -> _FighterRow | None:
    if at >= len(passage) or not passage[at].tokens:
        return None
    sentence, tokens = passage[at].sentence, passage[at].tokens
    tokens = tokens[tokens[0].text == "|" :]
    is_titled = {token.type for token in tokens[:2]} in _ROW_TITLES and len(tokens) > 3
    if is_titled:
        tokens = [*sorted(tokens[:2], key=lambda token: token.type != "NAME"), *tokens[2:]]
    if not tokens or tokens[0].type != "NAME":
        return None
    end = 1 + is_titled
    while end < len(tokens) and tokens[end].depth and tokens[1].type != "NUMBER":
        end += 1
    name, rest = Cell(sentence, list(tokens[:end])), tokens[end:]
    if not rest:
        lines = _run(passage, at + 1, lambda r: cut.is_numeric(r) and not r.has("ROUND", "PAIR"))
        cells = [c for line in lines for c in cut.numeric_cells(line.sentence, line.tokens)]
        return _FighterRow(name, cells, 1 + len(lines)) if cells else None
    outside = {token.type for token in rest if not token.depth}
    if outside & {"ROUND", "STEP", "PAIR", "AGAIN"} or any(t.type not in cut.NUMERIC for t in rest):
        return None
    cells = cut.numeric_cells(sentence, rest)
    is_sum_and_total = len(cells) == 2 and cells[0].has("SIGNED") and not cells[0].has("EQUALS")
    is_one_roll = (is_sum_and_total and cells[1].value is not None) or (is_titled and not cells[2:])
    return None if is_one_roll else _FighterRow(name, cells, 1)
