"""The runs of unknown words that may be a name, by their capitals and their place."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fightcheck.log.cast.headings import NAMELIKE
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import ends_as
from fightcheck.span import Span

GOVERNING = frozenset(["OWNER", "FOR", "KIND", "ROLL", "ROUND"])
_BEFORE_SUBJECT = frozenset(
    {"COMMA", "BAR", "AND", "STEP", "NUMBER", "ORDINAL", "PAIR", "CODE"}
    | {"OWNER", "VERSUS", "MASTER", "ROUND"}
)
ROLLING = frozenset(
    {"NUMBER", "DIE", "CODE", "THROW", "FACE", "ROLL", "KIND", "TOTAL", "AGAIN", "TAKE", "BAR"}
    | {"RESULT"}
)
PLAINLY_ROLLED = ("CODE", "DIE", "EQUALS", "FACE", "TOTAL")
_NOT_IN_NAMES = ROLLING | {"ROUND", "FIGHT", "AND", "OWNER", "FOR", "TITLE", "FILLER", "SELF"}
LONGEST = 3


class Candidate(NamedTuple):
    """`firm` when its place and capital show it to be a name even if it occurs only once."""

    name: str
    span: Span
    firm: bool = True
    oblique: bool = False


def runs_of(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Runs of unknown words, all with capitals or all without, where a subject may begin."""
    for start, token in enumerate(tokens):
        is_numbered = token.type == "HEADING" and start + 1 < len(tokens)
        is_numbered = is_numbered and _goes_on(tokens, start, start + 1)
        if _is_namesake(tokens, start):
            yield start, start + 1
        if not (token.type in NAMELIKE or is_numbered) or token.depth or len(token.key) < 2:
            continue
        if ends_as("sure_verb", token.key) or _is_flag(token):
            continue
        if _is_rank_cell(tokens[max(0, start - 2) : start + 1]):
            continue
        if start == 0 or _may_follow(tokens[start - 1], token):
            end = start + 1
            while end < len(tokens) and end - start <= LONGEST and _goes_on(tokens, start, end):
                end += 1
            if end - start <= LONGEST:
                yield start, end


def _is_namesake(tokens: Sequence[Token], at: int) -> bool:
    """«Луна» may open a line as a fighter, though it is a word of the sheet."""
    token = tokens[at]
    is_common = token.type in ("UNIT", "CAPTION", "TRAIT") and not token.ids("label")
    is_opening = at == 0 or tokens[at - 1].type in ("COMMA", "NUMBER", "STEP")
    is_name = is_common and is_opening and token.text.istitle()
    return is_name and any(other.type == "EQUALS" for other in tokens[at:])


def _is_rank_cell(tokens: Sequence[Token]) -> bool:
    """«Ракита | воитель» is one fighter."""
    is_cell = [token.type for token in tokens[1:]] == ["BAR", "OPTION"]
    return is_cell and tokens[0].type in ("WORD", "NAME") and tokens[-1].text.islower()


def _is_flag(token: Token) -> bool:
    """«Пешком» and «дома» describe a fighter, and never name one as «Рысь» does."""
    return any(isinstance(meaning.value, bool) for meaning in token.meanings)


def _may_follow(before: Token, token: Token) -> bool:
    if before.type == "WORD" and before.text.istitle() and token.lead and token.text.islower():
        return False
    if before.type in _BEFORE_SUBJECT or (
        token.type == "OPTION" and before.type in {*GOVERNING, "WORD"}
    ):
        return True
    is_set_off = (
        before.type not in NAMELIKE or token.start > before.end + 1 or before.text.islower()
    )
    return token.text[0].isupper() and is_set_off


def _goes_on(tokens: Sequence[Token], start: int, at: int) -> bool:
    token, before = tokens[at], tokens[at - 1]
    is_hyphenated = token.lead == "-" and before.end + 1 == token.start
    if token.depth or (token.lead and not is_hyphenated):
        return False
    if token.type == "NUMBER":
        after = tokens[at + 1 : at + 2]
        is_label = any(":" in t.lead or t.type in ("THROW", "FACE", "KIND") for t in after)
        is_glued = token.start == before.end
        return before.is_word and (token.value < 10 or is_glued) and is_label
    if token.type == "UNIT":
        return token.text.istitle()
    if token.text.islower() and (
        ends_as("sure_verb", token.key) or ends_as("past_verb", token.key)
    ):
        return False
    return token.type in NAMELIKE and token.text[0].isupper() == tokens[start].text[0].isupper()


def widened(tokens: Sequence[Token], start: int) -> Token:
    """Takes in a capitalised keyword that starts the name: «Ничья Тень», «Сила Ветра»."""
    first, before = tokens[start], tokens[max(0, start - 1)]
    is_keyword = before.type not in _NOT_IN_NAMES | {"NAME", *NAMELIKE} and len(before.key) > 2
    is_one_name = before.text.istitle() and first.text.istitle() and not first.lead
    return before if is_keyword and is_one_name else first
