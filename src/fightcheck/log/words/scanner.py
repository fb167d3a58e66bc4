"""Cuts a line into sentences of words, numbers and marks. It knows no spec and no names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from unicodedata import numeric

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.words.data import pattern, token_pattern
from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import Meaning, general

_NUMBERED = re.compile(r"\) \d")
_DIGITS = re.compile(r"\d++")
_DRAWN_OUT = re.compile(r"(.)\1\1+")
_WORDS = ("WORD", "LETTER")
_BRACKET_REACH = 200
_COLUMN = 6
FEW = 5
"""A number above this is likelier a roll than a score."""
_ILLEGIBLE = 10**limits.NUMBER_DIGITS
_WORTH_CACHING = 200


@dataclass(slots=True, eq=False)
class Token:
    """`key` is the folded spelling, or the fighter for a NAME. `lead` holds the colons, dashes,
    brackets and quotes just before the token, and `depth` counts the brackets around it.

    Tokens are shared between equal lines, so they are never changed once they are handed out.
    """

    type: str
    key: str
    text: str
    start: int
    end: int
    lead: str = ""
    depth: int = 0
    value: int = 0
    classes: frozenset[str] = frozenset()
    """All that the grammar may take it for. `type` is the likeliest, and coarser."""
    meanings: tuple[Meaning, ...] = ()
    oblique: bool = False
    """A name that is not in the nominative."""

    @property
    def is_word(self) -> bool:
        return self.text[:1].isalpha() and self.type != "DIE"

    def with_classes(self, classes: frozenset[str]) -> "Token":
        place = self.start, self.end, self.lead, self.depth
        return Token(
            self.type, self.key, self.text, *place, self.value, classes, self.meanings, self.oblique
        )

    def ids(self, role: str) -> list[str]:
        return [one.id for one in self.meanings if one.role == role] if self.meanings else []


Words = tuple[Token, ...]


def types_of(tokens: Sequence[Token]) -> frozenset[str]:
    return _set_of(tuple([token.type for token in tokens]))


@lru_cache(maxsize=4096)
def _set_of(types: tuple[str, ...]) -> frozenset[str]:
    """Sentences of one shape share it, which saves memory."""
    return frozenset(types)


def dice_of(die: Token) -> tuple[int, int]:
    """The count and sides that a DIE token names."""
    return _dice_in(die.key)


@lru_cache(maxsize=256)
def _dice_in(written: str) -> tuple[int, int]:
    count, sides = re.split(r"\D", written)
    return int(count or 1), int(sides)


def pair_of(pair: Token) -> tuple[int, int]:
    first, second = pair.key.split(":")
    return int(first), int(second)


def is_initial(words: Sequence[Token], at: int) -> bool:
    """Whether a letter has a number glued to it, as in «с4 э3» and «(С: 4)»."""
    letter, *rest = words[at : at + 2]
    is_glued = (
        bool(rest)
        and rest[0].type == "NUMBER"
        and (rest[0].start == letter.end or (rest[0].lead == ":" and letter.depth > 0))
    )
    return is_glued and len(letter.key) == 1 and letter.type in ("WORD", "WITH")


def explains_total(words: Sequence[Token]) -> bool:
    """Whether the words hold a roll like «11 (7+4)», which is as plain as one with «=»."""
    return any(
        (total.type, face.type, addend.type) == ("NUMBER", "NUMBER", "SIGNED")
        and total.depth < face.depth == addend.depth
        for total, face, addend in zip(words, words[1:], words[2:], strict=False)
    )


def holds_total(words: Sequence[Token]) -> bool:
    """Whether «=» or «итого» gives a roll's result, unlike in «сила = 4» and «сила 4 → +3»."""
    for at, (before, sign, total) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        is_result = total.type == "NUMBER" or (before.type == "SIGNED" and total.value <= 0)
        if is_result and sign.type in ("EQUALS", "TOTAL"):
            has_bonus = any(word.type == "SIGNED" for word in words[max(0, at - 3) : at + 1])
            if has_bonus or (sign.type == "EQUALS" and not before.is_word):
                return True
    return False


def scan(text: str) -> tuple[Words, ...]:
    """The sentences of a line. A question ends with a QUERY token."""
    if len(text) <= _WORTH_CACHING:
        return _sentences(text)
    if any(islice(_DIGITS.finditer(text), limits.LINE_NUMBERS, None)):
        raise InputError("log.too-long-line", limit=limits.LINE_NUMBERS)
    return _sentences.__wrapped__(text)


def words_of(text: str) -> list[Token]:
    """A line's tokens, whatever sentences they stand in."""
    return [word for sentence in scan(text) for word in sentence]


@lru_cache(maxsize=32_768)
def _sentences(text: str) -> tuple[Words, ...]:
    text = _with_plain_marks(text)
    tokens = _tokens(text)
    sentences: list[list[Token]] = [[]]
    is_row, has_smileys = "\t" in text or "|" in text, bool(pattern("smiley").search(text))
    has_column = [token.type for token in tokens].count("NUMBER") >= _COLUMN
    for index, token in enumerate(tokens):
        if token.type == "STOP":
            if "?" in token.text:
                token.type = "QUERY"
                sentences[-1].append(token)
            is_inside = token.depth > (text[0] in "([")
            if not (is_row or is_inside or _ends_abbreviation(tokens, index)):
                sentences.append([])
            continue
        if not is_row and (
            (token.type == "ROUND" and _opens_round(tokens, index))
            or (has_column and _bounds_column(tokens, index))
            or (has_smileys and _follows_smiley(text, sentences[-1], token))
        ):
            sentences.append([])
        sentences[-1].append(token)
    return tuple([tuple(sentence) for sentence in sentences if sentence])


def _follows_smiley(text: str, before: list[Token], word: Token) -> bool:
    """A smiley does for a full stop: «Побеждает Тень 🎉 Баллы начислю завтра»."""
    if len(before) < 2 or word.depth:
        return False
    is_new = word.text.istitle() or (word.type == "INTENT" and before[-1].is_word)
    return is_new and bool(pattern("smiley").search(text, before[-1].end, word.start))


def _with_plain_marks(text: str) -> str:
    """The line with its ornaments made ordinary marks. Every character keeps its place."""
    text = text.replace("│", "|").replace("{", "(").replace("}", ")")
    if "_" in text:
        text = pattern("underscore").sub(" ", text)
    if "/" in text and text.count("/") == 2 * len(pattern("slashed").findall(text)):
        text = pattern("slashed").sub(r"(\1)", text)
    if ">" in text and pattern("arrowed").match(text):
        text = re.sub(r"(?<=[\d)] )>(?= )", ",", text).replace(" > ", " : ")
    return text


def noise_in(text: str) -> Iterator[tuple[str, int, int]]:
    """The times, links and smileys of a line, with their places."""
    for match in token_pattern().finditer(_with_plain_marks(text)):
        if (kind := match.lastgroup) and kind.islower():
            yield kind, *match.span(kind)


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    lead, depth, position = "", 0, 0
    if step := pattern("step").match(text):
        number = step["number"]
        value = int(number) if number.isdecimal() else _word(number)[2] or int(numeric(number))
        tokens.append(as_step(Token("", number, step[0], *step.span("number"), value=value)))
        position = step.end()
    for match in token_pattern().finditer(text, position):
        kind = match.lastgroup or ""
        start, end = match.span(kind)
        written = text[start:end]
        if kind in ("OPEN", "CLOSE", "MARK"):
            if kind == "OPEN":
                depth += _is_closed(text, end)
            elif kind == "CLOSE":
                depth = max(0, depth - 1)
            lead = lead[-3:] + written
        elif kind.isupper():
            kind, key, value, classes = _word(written) if kind in _WORDS else _mark(kind, written)
            token = Token(kind, key, written, start, end, lead, depth, value, classes)
            is_step = kind == "NUMBER" and lead == ":" and not depth and _NUMBERED.match(text, end)
            tokens.append(as_step(token) if is_step else token)
            lead = ""
    return tokens


def as_step(number: Token) -> Token:
    """The number of a line or a round."""
    return replace(number, type="STEP", classes=frozenset(["STEP"]))


@lru_cache(maxsize=50_000)
def _word(written: str) -> tuple[str, str, int, frozenset[str]]:
    """A word's type, its folded spelling, its number if it is a number word, and its classes."""
    key = fold(written)
    if not set(key) <= set("ivx"):
        key = _DRAWN_OUT.sub(r"\1", key)
    for match in general().matches([key], 0):
        first = match.meanings[0]
        value, classes = int(first.value or 0), [meaning.terminal for meaning in match.meanings]
        return first.id, key, value, frozenset([*classes, *_size(first.id, value)])
    return "WORD", key, 0, frozenset(["WORD"])


@lru_cache(maxsize=4096)
def _mark(kind: str, written: str) -> tuple[str, str, int, frozenset[str]]:
    """The same of what is not a word. The grammar knows some marks by Lark's names for them."""
    value = _number(written) if kind in ("NUMBER", "SIGNED") else 0
    if kind == "ORDINAL":
        value = int("".join(filter(str.isdecimal, written)))
    classes = [
        {"SIGNED": "ADDEND", "EQUALS": "EQUAL", "BAR": "VBAR", "WIN": "WINS"}.get(kind, kind)
    ]
    if kind == "FRACTION":
        kind, value, classes = "NUMBER", _ILLEGIBLE, ["NUMBER"]
    elif kind == "PAIR":
        low, high = sorted(map(int, written.split(":")))
        is_tally = high <= FEW or (low == 0 and high < 10)
        classes += ["CLOCK"] * bool(pattern("clock").fullmatch(written)) or ["TALLY"] * is_tally
    elif kind == "SIGNED":
        classes.append("POSITIVE" if written[0] in "+➕" else "NEGATIVE")
        classes += ["LONG_DASH"] * (written[0] == "—")
    return kind, written, value, frozenset([*classes, *_size(kind, value)])


def _size(kind: str, value: int) -> list[str]:
    if kind == "NUMBER":
        return ["ZERO"] * (value == 0) + ["ONE"] * (value == 1) + ["SMALL"] * (value <= FEW)
    is_signed = kind == "SIGNED"
    return ["GAIN"] * (is_signed and value == 1) + ["SMALL_NEGATIVE"] * (
        is_signed and -FEW <= value <= 0
    )


@lru_cache(maxsize=1024)
def _number(written: str) -> int:
    """A «?», an overlong number or one with a letter for a digit gets a value that no roll has."""
    digits = "".join(filter(str.isdecimal, written))
    is_legible = 0 < len(digits) <= limits.NUMBER_DIGITS and not written[-1].isalpha()
    size = int(digits) if is_legible else _ILLEGIBLE
    return -size if written[0] in "-–—−➖" else size


def _is_closed(text: str, position: int) -> bool:
    """Tells an opening bracket from a sad smiley."""
    ahead = text[position : position + _BRACKET_REACH]
    return (")" in ahead or "]" in ahead) and ahead[0] != "(" and text[position - 2] != "("


def _ends_abbreviation(tokens: list[Token], index: int) -> bool:
    if tokens[index].text != "." or not 0 < index < len(tokens) - 1:
        return False
    word, following = tokens[index - 1], tokens[index + 1]
    is_glued = following.start == word.end + 1 or tokens[index - 2].end == word.start
    if word.is_word and len(word.key) == 1 and is_glued:
        return True
    if not pattern("abbreviation").fullmatch(word.key):
        return False
    return len(word.key) <= 2 or (
        word.type in ("WORD", "CUBES", "BONUS", "MORE") and not following.text.istitle()
    )


def _bounds_column(tokens: list[Token], index: int) -> bool:
    """Whether a score column that has lost its line ends starts or stops at a token."""
    if tokens[index].type == "NUMBER":
        run, other = tokens[index : index + _COLUMN], tokens[index - 1]
    elif index >= _COLUMN and tokens[index - 1].type == "NUMBER":
        run, other = tokens[index - _COLUMN : index], tokens[index]
    else:
        return False
    return index > 0 and other.is_word and sum(t.type == "NUMBER" for t in run) == _COLUMN


def _opens_round(tokens: list[Token], index: int) -> bool:
    """Whether «Раунд 2» is glued to the line before it rather than a part of its sentence."""
    if not 0 < index < len(tokens) - 1 or tokens[index + 1].type not in ("NUMBER", "ORDINAL"):
        return False
    before = tokens[index - 1]
    is_label = tokens[index].lead.endswith(("(", ":")) and index + 2 == len(tokens)
    if is_label or tokens[index + 1].lead.strip("№#") or "THIS" in before.classes:
        return False
    if before.type in ("ORDINAL", "WIN", "LOSE", "TAKE", "FOR", "IN", "AT", "TOTAL", "SCORE"):
        return False
    return before.type != "NUMBER" or index > 1
