"""Lines of words that head numbers, and so are likely names before any name is known."""

from collections.abc import Sequence

from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.scanner import Token

NAMELIKE = ("WORD", "OPTION")
_TITLES = frozenset(
    [*NAMELIKE, "NAME", "BAR", "COMMA", "ROUND", "KIND", "SCORE", "WINNER", "HEADING", "TOTAL"]
)
_COLUMN_TITLES = _TITLES | {"FACE", "ROLL", "BONUS"}
_OPENING = frozenset(
    ["NUMBER", "PAIR", "DIE", "CODE", "THROW", "FACE", "ROLL", "KIND", "TOTAL", "RESULT", "TRAIT"]
)
_REACH = 9


def heads_numbers(readings: Sequence[Lexed], at: int) -> bool:
    """Whether a line is names alone, and after any more such lines come a roll or a row."""
    following = _first_below(readings, at) if _is_heading(readings[at]) else None
    if following is None:
        return False
    first = next((token.type for token in following.tokens if token.type != "BAR"), "")
    if first in ("ROUND", "STEP", "ORDINAL"):
        return not following.has("NAME", "WORD") and is_in_column(readings, at)
    if first == "WORD" and following.tokens[0].text.islower():
        is_rolled = following.has("CODE", "EQUALS") and "NAME" not in following.types
        return is_rolled and readings[at].tokens[0].text.istitle()
    return first in _OPENING and following.unknown <= 2


def is_caption(readings: Sequence[Lexed], at: int) -> bool:
    """A line above a head with tabs or pipes is no part of it: that head names every column."""
    below = readings[at + 1 : at + 2]
    is_head = any("BAR" in other.types and _is_heading(other) for other in below)
    return is_head and "BAR" not in readings[at].types


def is_in_column(readings: Sequence[Lexed], at: int) -> bool:
    """Whether a heading has another beside it, as a column's names do."""
    neighbours = [*readings[max(0, at - 1) : at], *readings[at + 1 : at + 2]]
    is_beside = any(_is_heading(other) and other.has(*NAMELIKE, "NAME") for other in neighbours)
    return is_beside or "BAR" in readings[at].types


def column_names(readings: Sequence[Lexed], at: int) -> Sequence[Token]:
    """«Клык Коготь» is two names if rows of numbers follow, and one if another name does."""
    tokens = readings[at].tokens
    below = readings[at + 1 : at + 3]
    if len(tokens) < 2 or is_in_column(readings, at) or not readings[at].types <= {*NAMELIKE}:
        return ()
    counts = [len(r.tokens) if r.types <= {"NUMBER"} else 0 for r in below]
    is_rows = counts == [len(tokens)] * 2
    is_glued = (
        bool(counts) and counts[0] >= 3 * len(tokens) and not (below[1:] and _is_heading(below[1]))
    )
    return tokens if is_rows or is_glued else ()


def _first_below(readings: Sequence[Lexed], at: int) -> Lexed | None:
    for reading in readings[at + 1 : at + _REACH]:
        if reading.sentence.post is not readings[at].sentence.post:
            break
        if not _is_heading(reading):
            return reading
    return None


def _is_heading(reading: Lexed) -> bool:
    """A line of names alone, perhaps with sheets in brackets, or the head of a table."""
    if not reading.tokens or reading.unknown > (50 if "BAR" in reading.types else 4):
        return False
    titles = _COLUMN_TITLES if "BAR" in reading.types else _TITLES
    if not all(token.type in titles or token.depth for token in reading.tokens):
        return False
    text, words = reading.sentence.line.text, reading.sentence.words
    is_line_start = not any(map(str.isalnum, text[: words[0].start][-10:]))
    return is_line_start and not text[words[-1].end : words[-1].end + 1].startswith((".", "!", "?"))
