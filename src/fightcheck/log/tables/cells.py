"""Cuts a line of a table into cells, and tells what kind of line it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.scanner import Token, pair_of
from fightcheck.log.words.sentences import Sentence

SEPARATORS = frozenset(["COMMA", "BAR", "VERSUS", "COMPARE", "AND"])
MARKS = frozenset(["ROUND", "STEP", "ORDINAL"])
NUMERIC = SEPARATORS | MARKS | {"NUMBER", "SIGNED", "EQUALS", "PAIR", "AGAIN"}
OUTCOMES = frozenset(["WINNER", "WIN", "TOTAL", "COUNTER"])
_TITLES = frozenset(["NAME", "KIND", "ROUND", "SCORE", "HEADING", "FACE", "ROLL", "BONUS", "TRAIT"])
HEADINGS = OUTCOMES | _TITLES
_SUBJECT = frozenset(["NAME", "NOMINATIVE", "UNDECLINED"])
_IN_TITLES = HEADINGS | {"TAKE", "DEAL"}
_IN_BRACKETS = ("FACE", "TOTAL", "ROLL")


class Cell(NamedTuple):
    sentence: Sentence
    tokens: list[Token]

    @property
    def value(self) -> int | None:
        """The number, if the cell holds nothing else."""
        is_number = len(self.tokens) == 1 and self.tokens[0].type in ("NUMBER", "STEP", "ORDINAL")
        return self.tokens[0].value if is_number else None

    @property
    def is_mark(self) -> bool:
        return self.has(*MARKS)

    def has(self, *types: str) -> bool:
        return any(token.type in types for token in self.tokens)

    def under(self, heading: "Cell | None", is_by_name: bool) -> "Cell":
        """The cell with the words of its heading in front, as if they were written in it.

        Where the fighters have columns of their own, a name alone in another takes the round.
        """
        titles = heading.tokens if heading else []
        titles = [retyped(t, "FACE") if t.type == "DIE" else t for t in titles]
        words = [t for t in titles if t.type in (_IN_BRACKETS if t.depth else _IN_TITLES)]
        if self.has("NAME") and not self.has("NUMBER"):
            cues = [word for word in words if word.type in OUTCOMES]
            is_lone = (
                is_by_name
                and len(self.tokens) == 1
                and not (heading and heading.has("LOSE", "KIND"))
            )
            words = [retyped(t, "WIN", "WINS") for t in cues or self.tokens * is_lone][:1]
        elif self.has("NUMBER", "CODE"):
            words = [word for word in words if word.type not in ("TAKE", "DEAL")]
        elif self.has("TIE", "PAIR"):
            words = [word for word in words if word.type == "SCORE"]
        start = self.tokens[0].start
        moved = [
            replace(_as_subject(t), start=start, end=start + 1, lead="", depth=0) for t in words
        ]
        return Cell(self.sentence, [*moved, replace(self.tokens[0], lead=""), *self.tokens[1:]])


def retyped(token: Token, type_: str, class_: str | None = None) -> Token:
    """A word that the table's layout implies, put in a token's place."""
    return replace(token, type=type_, classes=frozenset([class_ or type_]))


def subject_cell(sentence: Sentence, name: str) -> Cell:
    """The name that the line-up gives a column with no heading."""
    return Cell(sentence, [Token("NAME", name, name, 0, 0, classes=_SUBJECT)])


def _number(token: Token, value: int) -> Token:
    return replace(retyped(token, "NUMBER"), value=value)


def _as_subject(token: Token) -> Token:
    return replace(token, oblique=False, classes=_SUBJECT) if token.type == "NAME" else token


def is_numeric(lexed: Lexed) -> bool:
    return lexed.types <= NUMERIC and lexed.has("NUMBER", "PAIR", "STEP", "ORDINAL")


def is_heading(lexed: Lexed) -> bool:
    """Names or the titles of columns, with nothing else outside brackets."""
    outside = {token.type for token in lexed.tokens if not token.depth}
    return bool(outside & HEADINGS) and outside <= HEADINGS | SEPARATORS


def rounds_headed(lexed: Lexed) -> int:
    """How many rounds «Раунд 1 2 3» heads, above a row for each fighter. Titles may follow."""
    if not lexed.types <= {"NUMBER", "ORDINAL", "BAR", "WORD"} | HEADINGS - {"NAME"}:
        return 0
    numbers = [token.value for token in lexed.tokens if token.type in ("NUMBER", "ORDINAL")]
    return len(numbers) if numbers[1:] and numbers == list(range(1, len(numbers) + 1)) else 0


def barred_cells(lexed: Lexed) -> list[Cell]:
    """The cells between tabs or pipes. Pipes at the two ends of a row are its frame."""
    cells = [Cell(lexed.sentence, [])]
    for token in lexed.tokens:
        if token.type == "BAR" and token.text in "\t|":
            cells.append(Cell(lexed.sentence, []))
        else:
            cells[-1].tokens.append(token)
    is_framed = lexed.tokens[0].text == "|" and not lexed.tokens[0].lead
    return cells[is_framed : len(cells) - (lexed.tokens[-1].text == "|")]


def heading_cells(lexed: Lexed) -> list[Cell]:
    """A cell for each title, keeping «Жан атака» and «Клык (+3)» together."""
    groups: list[list[Token]] = []
    for token in lexed.tokens:
        outside = {t.type for t in groups[-1][:3] if not t.depth} if groups else set()
        if groups and (
            token.depth or (len(outside) == 1 and {*outside, token.type} == {"NAME", "KIND"})
        ):
            groups[-1].append(token)
        elif token.type not in SEPARATORS:
            groups.append([token])
    return [Cell(lexed.sentence, group) for group in groups]


def numeric_cells(sentence: Sentence, tokens: Sequence[Token]) -> list[Cell]:
    """A cell for each number or sum. «9 - 11» is two cells, and so is «9:11»."""
    has_sums = any(token.type == "EQUALS" for token in tokens)
    groups: list[list[Token]] = []
    before = "BAR"
    for token in tokens:
        if token.type == "PAIR":
            groups += [[_number(token, value)] for value in pair_of(token)]
        elif token.type == "SIGNED" and token.value <= 0 and before == "NUMBER" and not has_sums:
            groups.append([_number(token, -token.value)])
        elif token.type not in SEPARATORS:
            if not groups or _starts_cell(token, before, groups[-1]):
                groups.append([])
            groups[-1].append(token)
        before = token.type
    return [Cell(sentence, group) for group in groups]


def _starts_cell(token: Token, before: str, cell: list[Token]) -> bool:
    if before in ("BAR", "VERSUS", "STEP") or (before == "ROUND" and len(cell) == 2):
        return True
    is_number = token.type in ("NUMBER", "PAIR") and not token.depth
    return is_number and before not in ("EQUALS", "ROUND", "AGAIN")


def row_cells(lexed: Lexed, width: int) -> list[Cell]:
    """A round's numbers, and what follows them as one more cell: «10 - 7 (1:0)», «10 - 7 Клык»."""
    tokens, numbers = lexed.tokens, 0
    if tokens and tokens[0].type == "PAIR" and not is_numeric(lexed):
        return []
    for at, token in enumerate(tokens):
        is_score = (
            token.type == "PAIR" and numbers >= width and (token.depth or max(pair_of(token)) <= 5)
        )
        if token.type == "PAIR" and token.depth and not is_score:
            return []
        is_prize = token.type == "ROUND" and numbers >= width
        if token.type not in NUMERIC or is_score or is_prize:
            cells = numeric_cells(lexed.sentence, tokens[:at])
            rest = list(tokens[at:])
            is_whole = sum(not cell.is_mark for cell in cells) >= width
            if (
                not is_whole
                or sum(t.type == "WORD" and not t.depth for t in rest) > 1
                or any(other.type in ("NUMBER", "CODE") for other in rest)
            ):
                return []
            return [*cells, Cell(lexed.sentence, rest)]
        numbers += {"NUMBER": 1, "SIGNED": 1, "PAIR": 2}.get(token.type, 0)
    return numeric_cells(lexed.sentence, tokens) if is_numeric(lexed) else []
