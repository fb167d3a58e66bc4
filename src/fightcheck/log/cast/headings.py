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
_LONGEST_LINE = 80


def heads_numbers(passage: Sequence[Lexed], at: int) -> bool:
    """Whether a line is names alone, and after any more such lines come a roll or a row."""
    following = _first_below(passage, at) if _is_heading(passage[at]) else None
    if following is None:
        return False
    first = next((token.type for token in following.tokens if token.type != "BAR"), "")
    if first in ("ROUND", "STEP", "ORDINAL"):
        return not following.has("NAME", "WORD") and is_in_column(passage, at)
    if first == "WORD" and following.tokens[0].text.islower():
        is_rolled = following.has("CODE", "EQUALS") and "NAME" not in following.types
        return is_rolled and passage[at].tokens[0].text.istitle()
    return first in _OPENING


def is_caption(passage: Sequence[Lexed], at: int) -> bool:
    """A line above a head with tabs or pipes is no part of it: that head names every column."""
    below = passage[at + 1 : at + 2]
    is_head = any("BAR" in other.types and _is_heading(other) for other in below)
    return is_head and "BAR" not in passage[at].types


def is_in_column(passage: Sequence[Lexed], at: int) -> bool:
    """Whether a heading has another beside it, as a column's names do."""
    neighbours = [*passage[max(0, at - 1) : at], *passage[at + 1 : at + 2]]
    is_beside = any(_is_heading(other) and other.has(*NAMELIKE, "NAME") for other in neighbours)
    return is_beside or "BAR" in passage[at].types


def column_names(passage: Sequence[Lexed], at: int) -> Sequence[Token]:
    """«Клык Коготь» is two names if rows of numbers follow, and one if another name does."""
    tokens = passage[at].tokens
    below = passage[at + 1 : at + 3]
    if len(tokens) < 2 or is_in_column(passage, at) or not passage[at].types <= {*NAMELIKE}:
        return ()
    counts = [len(r.tokens) if r.types <= {"NUMBER"} else 0 for r in below]
    is_rows = counts == [len(tokens)] * 2
    is_glued = (
        bool(counts) and counts[0] >= 3 * len(tokens) and not (below[1:] and _is_heading(below[1]))
    )
    return tokens if is_rows or is_glued else ()


def _first_below(passage: Sequence[Lexed], at: int) -> Lexed | None:
    for lexed in passage[at + 1 : at + _REACH]:
        if lexed.sentence.post is not passage[at].sentence.post:
            break
        if not _is_heading(lexed):
            return lexed
    return None


def _is_heading(lexed: Lexed) -> bool:
    """A line of names alone, perhaps with sheets in brackets, or the head of a table."""
    if not lexed.tokens or (
        "BAR" not in lexed.types and len(lexed.sentence.line.text) > _LONGEST_LINE
    ):
        return False
    titles = _COLUMN_TITLES if "BAR" in lexed.types else _TITLES
    if not all(token.type in titles or token.depth for token in lexed.tokens):
        return False
    text, words = lexed.sentence.line.text, lexed.sentence.words
    is_line_start = not any(map(str.isalnum, text[: words[0].start][-10:]))
    return is_line_start and not text[words[-1].end : words[-1].end + 1].startswith((".", "!", "?"))
