"""Score tables in every shape. Each cell is read as a sentence, after the words that head it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from fightcheck.log.draft import Draft
from fightcheck.log.reading import Reading, reading_of
from fightcheck.log.scanner import Token
from fightcheck.log.scores import pair_of
from fightcheck.log.sentences import Sentence
from fightcheck.log.statements import StatementReader

_NUMERIC = frozenset(
    "NUMBER SIGNED EQUALS PAIR COMMA BAR VERSUS AND STEP ROUND ORDINAL AGAIN".split()
)
_HEADS = frozenset(
    "NAME KIND ROUND SCORE WINNER WIN HEADING TOTAL FACE ROLL BONUS TRAIT COUNTER".split()
)
_SEPARATORS = ("COMMA", "BAR", "VERSUS", "AND")


class Cell(NamedTuple):
    sentence: Sentence
    tokens: list[Token]

    @property
    def value(self) -> int | None:
        """The number, if the cell holds nothing else."""
        is_number = len(self.tokens) == 1 and self.tokens[0].type in ("NUMBER", "STEP", "ORDINAL")
        return self.tokens[0].value if is_number else None

    def has(self, *types: str) -> bool:
        return any(token.type in types for token in self.tokens)


class TableReader:
    """`uneven` is set when a table's numbers do not divide among its fighters."""

    def __init__(self, statements: StatementReader, enter: Callable[[Sentence], None]) -> None:
        self.statements = statements
        self.draft: Draft = statements.draft
        self.uneven: Sentence | None = None
        self._enter = enter
        self._rounds = 0

    def take(self, readings: Sequence[Reading], at: int) -> int:
        """Reads the table that starts at a sentence, and returns how many sentences it took."""
        first = readings[at]
        if (
            not first.tokens
            or self.statements.rolls.shown
            or not first.types.isdisjoint(["THROW", "CODE", "DIE"])
        ):
            return 0
        taken = (
            self._by_fighter(readings, at)
            or self._grid(readings, at)
            or self._by_round(readings, at)
        )
        if taken:
            self.statements.rolls.close()
            self.draft.in_table, self.draft.subject = (
                False,
                self.draft.speaker if first.sentence.author else None,
            )
            self.draft.round = None
        return taken

    def _grid(self, readings: Sequence[Reading], at: int) -> int:
        """A head and rows, with marks between their cells."""
        head = _barred(readings[at])
        if len(head) < 2 or not _is_head(head):
            return 0
        rows = _run(
            readings,
            at + 1,
            lambda r: (
                "BAR" in r.types
                and not r.types.isdisjoint(["NUMBER", "PAIR", "CODE"])
                or r.types == {"BAR"}
            ),
        )
        if not rows:
            return 0
        self._read_head(head)
        for row in rows:
            if row.types != {"BAR"}:
                self._read_row(head, _barred(row))
        return 1 + len(rows)

    def _by_round(self, readings: Sequence[Reading], at: int) -> int:
        """Names, or the line-up in their place, then numbers a round or a cell to the line."""
        heading = _run(readings, at, _is_heading, limit=60)
        head = [cell for reading in heading for cell in _head_cells(reading)]
        if sum(cell.has("NAME") for cell in head) < 2:
            if heading or not self._follows_line_up(readings[at]):
                return 0
            head = [
                self._name_cell(name, readings[at].sentence) for name in self.draft.roster.fighters
            ]
        takes_names = any(cell.has("WINNER", "WIN", "TOTAL") for cell in head)
        body = _run(
            readings,
            at + len(heading),
            lambda r: (
                _is_numeric(r)
                or (takes_names and len(r.tokens) == 1 and r.types <= {"NAME", "TIE"})
            ),
        )
        while body and not any(cell.has("SCORE") for cell in head) and _is_closing(body):
            body.pop()
        rows = [
            _numeric_cells(
                reading,
                split_pairs=len(reading.tokens) > 1 or not any(c.has("SCORE") for c in head),
            )
            for reading in body
        ]
        if not any(not _is_mark(cell) for row in rows for cell in row):
            return 0
        if not heading and len(rows) == 1 and (len(rows[0]) == 1 or body[0].types == {"PAIR"}):
            return 0
        self._read_head(head)
        for row in self._regrouped(head, rows):
            self._read_row(head, row)
        return len(heading) + len(body)

    def _by_fighter(self, readings: Sequence[Reading], at: int) -> int:
        """A row for each fighter, on one line or a cell to the line, perhaps under round numbers."""
        start = at + _is_round_head(readings[at])
        rows: list[tuple[Cell, list[Cell]]] = []
        end = start
        while end < len(readings) and (row := _fighter_row(readings, end)):
            if any(name.tokens[0].key == row[0].tokens[0].key for name, _ in rows):
                break
            rows.append(row[:2])
            end += row[2]
        longest = max((len(cells) for _, cells in rows), default=0)
        in_round = self.draft.round is not None or len(self.draft.system.rolls) > 1
        if len(rows) < 2 or longest < (3 if in_round else 2):
            return 0
        self._read_head([name for name, _ in rows])
        if any(len(cells) < longest for _, cells in rows):
            self.uneven = readings[start].sentence
        for index in range(longest):
            present = [(name, cells[index]) for name, cells in rows if index < len(cells)]
            self._read_row([name for name, _ in present], [cell for _, cell in present])
        return end - at

    def _follows_line_up(self, reading: Reading) -> bool:
        """Whether numbers with no names can only be the fighters', in the line-up's order."""
        if len(self.draft.roster) < 2 or not _is_numeric(reading):
            return False
        if reading.sentence.author is None:
            return self.draft.subject is None or reading.tokens[0].type in (
                "ROUND",
                "STEP",
                "ORDINAL",
            )
        return (
            not self.draft.last_rolls
            and "EQUALS" not in reading.types
            and len(_numeric_cells(reading, True)) > 1
        )

    def _regrouped(self, head: list[Cell], rows: list[list[Cell]]) -> list[list[Cell]]:
        """Deals cells that came one to a line into rows."""
        if any(sum(not _is_mark(cell) for cell in row) > 1 for row in rows) and len(rows) > 1:
            if all(len(row) > 1 or _is_mark(row[0]) for row in rows[:-1]):
                return _with_marks(rows)
        cells = [cell for row in rows for cell in row]
        width = len(head)
        if not head[0].has("ROUND") and _is_numbered(cells, width + 1):
            width += 1
        if len(cells) % width:
            self.uneven = cells[-1].sentence
        return [cells[at : at + width] for at in range(0, len(cells), width)]

    def _read_head(self, head: Sequence[Cell]) -> None:
        for cell in head:
            if any(token.depth for token in cell.tokens) and cell.has("NAME"):
                self._enter(cell.sentence)
                self.statements.read_header(reading_of(cell.sentence, cell.tokens))

    def _read_row(self, head: Sequence[Cell], cells: Sequence[Cell]) -> None:
        draft, (number, head, cells) = self.draft, _without_round(head, cells)
        self._enter(cells[0].sentence if cells else draft.sentence)
        if len(cells) > len(head) and all(cell.has("NUMBER") for cell in cells[len(head) :]):
            draft.unread()
            return
        is_score = number == 0
        if number is None and any(cell.has("NAME") for cell in head):
            number = self._rounds + 1
        self._rounds = number or self._rounds
        draft.enter_round(self._rounds or None)
        draft.in_table, draft.subject = True, None
        self.statements.rolls.close()
        headed = [
            self._headed(heading, cell)
            for heading, cell in zip([*head, *[None] * len(cells)], cells, strict=False)
            if cell.tokens
        ]
        if is_score and headed:
            score = replace(headed[0].tokens[0], type="SCORE")
            headed = [
                Cell(headed[0].sentence, [score, *(t for cell in headed for t in cell.tokens)])
            ]
        for cell in headed:
            self._enter(cell.sentence)
            self.statements.read(reading_of(cell.sentence, cell.tokens))

    @staticmethod
    def _headed(heading: Cell | None, cell: Cell) -> Cell:
        start = cell.tokens[0].start
        words = [t for t in heading.tokens if not t.depth and t.type in _HEADS] if heading else []
        if cell.has("NAME") and not cell.has("NUMBER"):
            words = [
                replace(t, type="WIN")
                for t in words
                if t.type in ("TOTAL", "WINNER", "WIN", "COUNTER")
            ][:1]
        elif cell.has("TIE") or cell.has("PAIR"):
            words = [t for t in words if t.type == "SCORE"]
        words = [replace(t, start=start, end=start + 1, oblique=False, lead="") for t in words]
        first = replace(cell.tokens[0], lead="")
        return Cell(cell.sentence, [*words, first, *cell.tokens[1:]])

    @staticmethod
    def _name_cell(name: str, sentence: Sentence) -> Cell:
        return Cell(sentence, [Token("NAME", name, name, 0, 0)])


def _run(
    readings: Sequence[Reading],
    start: int,
    fits: Callable[[Reading], bool],
    limit: int | None = None,
) -> list[Reading]:
    """The sentences of one post from `start` on that fit."""
    end, stop = start, min(len(readings), start + (limit or len(readings)))
    while (
        end < stop
        and fits(readings[end])
        and readings[end].sentence.post is readings[max(start, end - 1)].sentence.post
    ):
        end += 1
    return list(readings[start:end])


def _is_numeric(reading: Reading) -> bool:
    return (
        bool(reading.tokens)
        and reading.types <= _NUMERIC
        and not reading.types.isdisjoint(["NUMBER", "PAIR", "STEP", "ORDINAL"])
    )


def _is_heading(reading: Reading) -> bool:
    outside = {token.type for token in reading.tokens if not token.depth}
    return bool(outside & _HEADS) and outside <= _HEADS | {*_SEPARATORS}


def _is_head(cells: Sequence[Cell]) -> bool:
    outside = [token for cell in cells for token in cell.tokens if not token.depth]
    if any(token.type in ("NUMBER", "SIGNED", "PAIR") for token in outside):
        return False
    return sum(token.type in _HEADS for token in outside) >= 2


def _is_round_head(reading: Reading) -> bool:
    """«Раунд 1 2 3» above a row for each fighter."""
    numbers = [token.value for token in reading.tokens if token.type in ("NUMBER", "ORDINAL")]
    is_plain = reading.types <= {"NUMBER", "ORDINAL", "BAR", "ROUND", "HEADING"}
    return is_plain and len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))


def _is_mark(cell: Cell) -> bool:
    return cell.has("ROUND", "STEP")


def _is_closing(body: Sequence[Reading]) -> bool:
    """Whether the last line is the score, or the mark of a round told in words, and so no row."""
    last = body[-1]
    if last.types == {"PAIR"}:
        values = pair_of(last.tokens[0])
        return max(values) <= 3 or 0 in values or "PAIR" not in body[0].types
    return all(map(_is_mark, _numeric_cells(last, True)))


def _is_numbered(cells: Sequence[Cell], width: int) -> bool:
    firsts = cells[::width]
    if all(map(_is_mark, firsts)):
        return True
    return len(firsts) > 1 and [cell.value for cell in firsts] == list(range(1, len(firsts) + 1))


def _with_marks(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Joins a line that holds only a round's mark to the row after it."""
    joined: list[list[Cell]] = []
    for row in rows:
        if joined and len(joined[-1]) == 1 and _is_mark(joined[-1][0]):
            joined[-1] += row
        else:
            joined.append(row)
    return joined


def _without_round(
    head: Sequence[Cell], cells: Sequence[Cell]
) -> tuple[int | None, Sequence[Cell], Sequence[Cell]]:
    """A row's round, 0 for a closing row of scores, and the columns that are left."""
    first = cells[0]
    has_column = head[0].has("ROUND") or not head[0].has(*_HEADS)
    rest = head[1:] if has_column else head
    if first.has("SCORE", "TOTAL", "COUNTER") and not first.has("NUMBER"):
        return 0, rest, cells[1:]
    is_extra = len(cells) > len(head) and first.value is not None and cells[-1].has("NUMBER")
    if not (has_column or _is_mark(first) or is_extra):
        return None, head, cells
    number = next((t.value for t in first.tokens if t.type in ("NUMBER", "STEP", "ORDINAL")), None)
    return number or None, rest, cells[1:]


def _barred(reading: Reading) -> list[Cell]:
    """The cells between tabs or pipes. Pipes at the two ends of a row are its frame."""
    cells = [Cell(reading.sentence, [])]
    for token in reading.tokens:
        if token.type == "BAR" and token.text in "\t|":
            cells.append(Cell(reading.sentence, []))
        else:
            cells[-1].tokens.append(token)
    start = reading.tokens[0].text == "|"
    return cells[start : len(cells) - (reading.tokens[-1].text == "|")]


def _head_cells(reading: Reading) -> list[Cell]:
    cells: list[Cell] = []
    for token in reading.tokens:
        if token.type in _SEPARATORS and not token.depth:
            continue
        joins = token.depth or (token.type == "KIND") != (bool(cells) and cells[-1].has("KIND"))
        if (
            cells
            and joins
            and len([t for t in cells[-1].tokens if not t.depth]) == 1
            and (token.depth or cells[-1].has("NAME") or token.type == "NAME")
        ):
            cells[-1].tokens.append(token)
        else:
            cells.append(Cell(reading.sentence, [token]))
    return cells


def _numeric_cells(reading: Reading, split_pairs: bool, start: int = 0) -> list[Cell]:
    """The numbers and sums of a line, a cell each."""
    groups: list[list[Token]] = []
    before = "BAR"
    for token in reading.tokens[start:]:
        is_dash = token.type == "SIGNED" and token.value < 0 and "EQUALS" not in reading.types
        if (
            token.type == "PAIR"
            and split_pairs
            and sum(t.type == "NUMBER" for t in reading.tokens[:4]) < 2
        ):
            groups += [[replace(token, type="NUMBER", value=value)] for value in pair_of(token)]
        elif is_dash and before == "NUMBER":
            groups.append([replace(token, type="NUMBER", value=-token.value)])
        elif token.type not in _SEPARATORS:
            is_new = (
                token.type in ("NUMBER", "PAIR")
                and not token.depth
                and before not in ("EQUALS", "ROUND", "AGAIN")
            )
            is_new = is_new or (before == "ROUND" and len(groups[-1]) == 2)
            if is_new or not groups or before in ("BAR", "VERSUS", "STEP"):
                groups.append([])
            groups[-1].append(token)
        before = token.type
    return [Cell(reading.sentence, group) for group in groups]


def _fighter_row(readings: Sequence[Reading], at: int) -> tuple[Cell, list[Cell], int] | None:
    """A name with its numbers, and how many sentences they take."""
    reading = readings[at]
    tokens = (
        reading.tokens[1:] if reading.tokens and reading.tokens[0].text == "|" else reading.tokens
    )
    if not tokens or tokens[0].type != "NAME":
        return None
    end = 1
    while end < len(tokens) and tokens[end].depth and tokens[1].type != "NUMBER":
        end += 1
    name = Cell(reading.sentence, tokens[:end])
    if end == len(tokens):
        lines = _run(
            readings, at + 1, lambda r: _is_numeric(r) and r.types.isdisjoint(["ROUND", "PAIR"])
        )
        cells = [cell for line in lines for cell in _numeric_cells(line, False)]
        return (name, cells, 1 + len(lines)) if cells else None
    if any(token.type not in _NUMERIC or token.type in ("ROUND", "PAIR") for token in tokens[end:]):
        return None
    cells = _numeric_cells(reading, False, len(reading.tokens) - len(tokens) + end)
    is_split_sum = any(
        a.type == "COMMA" and b.type == "SIGNED" for a, b in zip(tokens, tokens[1:], strict=False)
    )
    return (name, cells, 1) if cells and not is_split_sum else None
