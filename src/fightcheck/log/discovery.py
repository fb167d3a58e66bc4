"""Finds the fighters whom no line-up names: whoever is written as the subject of a roll."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fightcheck.log.reading import Reading
from fightcheck.log.roster import Roster, keys_of
from fightcheck.log.scanner import Token
from fightcheck.log.spelling import cases, guess_nominative, mend
from fightcheck.span import Span

_NAMELIKE = ("WORD", "OPTION")
_BEFORE_SUBJECT = frozenset(
    "COMMA BAR AND STEP NUMBER SIGNED ORDINAL PAIR CODE OWNER FOR VERSUS KIND ROLL MASTER".split()
)
_ROLLING = frozenset("NUMBER DIE CODE THROW FACE ROLL KIND TOTAL AGAIN TAKE".split())
_PLAINLY_ROLLED = frozenset(["CODE", "DIE", "EQUALS", "FACE", "TOTAL"])
_NOT_IN_NAMES = _ROLLING | {"ROUND", "NAME", "FIGHT", "AND", "OWNER", "FOR", "TITLE", "FILLER"}
_LONGEST = 3
_REACH = 12


class Candidate(NamedTuple):
    """`firm` when its place and capital show it to be a name even if it occurs only once."""

    name: str
    span: Span
    firm: bool
    oblique: bool


def discover(readings: Sequence[Reading], roster: Roster, closed: bool) -> None:
    """Enters the fighters found. A `closed` roster, one from a line-up, takes more convincing."""
    before = len(roster)
    found = [c for at in range(len(readings)) for c in _candidates(readings, at, roster, closed)]
    counts = Counter(keys_of(candidate.name) for candidate in found)
    nominatives = {keys_of(c.name) for c in found if not c.oblique}
    chosen: dict[tuple[str, ...], Candidate] = {}
    for candidate in found:
        keys = keys_of(candidate.name)
        if candidate.firm or counts[keys] > 1 or (not closed and len(counts) == 2):
            chosen.setdefault(keys, candidate)
    for keys, candidate in chosen.items():
        others = [other for other in chosen if other != keys]
        if keys not in nominatives:
            if not any(_declines(other, keys) for other in others if other in nominatives):
                roster.add(
                    mend(" ".join(map(guess_nominative, candidate.name.split()))), candidate.span
                )
        elif len(chosen) + before <= 2 or not any(_shortens(other, keys) for other in others):
            roster.add(mend(candidate.name), candidate.span)


def _declines(nominative: tuple[str, ...], keys: tuple[str, ...]) -> bool:
    pairs = zip(nominative, keys, strict=False)
    return len(nominative) == len(keys) and all(key in cases(word) for word, key in pairs)


def _shortens(full: tuple[str, ...], keys: tuple[str, ...]) -> bool:
    if len(keys) > 1 or not all(word.isalpha() for word in full):
        return False
    return keys[0] in full or (full[0].startswith(keys[0]) and len(full[0]) > len(keys[0]) + 1)


def _candidates(
    readings: Sequence[Reading], at: int, roster: Roster, closed: bool
) -> Iterator[Candidate]:
    reading = readings[at]
    if reading.types.isdisjoint(_NAMELIKE) or reading.sentence.post is None:
        return
    heads = _is_heading(reading) and _leads_to_numbers(readings, at)
    if label := _label(readings, at):
        yield label
    if not heads and reading.types.isdisjoint(["NUMBER", "CODE", "JOIN"]):
        return
    author = reading.sentence.author
    tokens = reading.tokens
    for start, end in _runs(tokens):
        is_creature = all(t.type == "OPTION" or not t.is_word for t in tokens[start:end])
        in_column = heads and _is_column(readings, at)
        if author and not (is_creature or in_column or _names_another(reading, start, end, roster)):
            continue
        if heads or _is_subject(reading, start, end):
            first, last = _widened(reading.sentence.words, tokens[start], tokens[end - 1])
            name = reading.sentence.line.text[first.start : last.end]
            firm = is_creature or first.text[0].isupper() or in_column
            if closed and start == 0 and end < len(tokens) and tokens[end].type not in _ROLLING:
                firm = firm and "JOIN" in reading.types
            oblique = (
                start > 0
                and not first.lead
                and tokens[start - 1].type in ("OWNER", "FOR", "KIND", "ROLL")
            )
            yield Candidate(name, reading.sentence.span(first, last), firm, oblique)


def _label(readings: Sequence[Reading], at: int) -> Candidate | None:
    """The name in «Жан: …», when story follows it and then a roll that names nobody."""
    sentence = readings[at].sentence
    words = sentence.words
    end = next((at for at, word in enumerate(words[: _LONGEST + 1]) if ":" in word.lead), 0)
    if sentence.author or not end or readings[at].tokens[0].type not in _NAMELIKE:
        return None
    if not all(word.type == "WORD" and word.text[0].isupper() for word in words[:end]):
        return None
    for reading in readings[at : at + _REACH]:
        if (
            not reading.types.isdisjoint(_PLAINLY_ROLLED)
            and "NUMBER" in reading.types
            or "CODE" in reading.types
        ):
            if reading.tokens[0].type not in _ROLLING:
                return None
            name = sentence.line.text[words[0].start : words[end - 1].end]
            return Candidate(name, sentence.span(words[0], words[end - 1]), True, False)
    return None


def _names_another(reading: Reading, start: int, end: int, roster: Roster) -> bool:
    """In a forum post a roll is the author's, unless he is no fighter or plainly names one."""
    tokens = reading.tokens
    if not tokens[start].text[0].isupper():
        return False
    if "JOIN" in reading.types or (start and tokens[start - 1].key == "за"):
        return True
    if roster.named(reading.sentence.author or "") is None and len(roster) > 1:
        return True
    return end < len(tokens) and tokens[end].key in ("бросает", "кидает", "rolls")


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Runs of unknown words that begin where a subject may, cut at the first small letter."""
    for start, token in enumerate(tokens):
        if token.type not in _NAMELIKE or token.depth:
            continue
        before = tokens[start - 1] if start else None
        is_capital = token.text[0].isupper()
        if (
            before
            and before.type not in _BEFORE_SUBJECT
            and not (is_capital and before.type != "WORD")
        ):
            if not (is_capital and (token.lead or before.text.islower())):
                continue
        if before and before.type in ("SIGNED", "KIND", "FOR", "ROLL") and not is_capital:
            continue
        end = start + 1
        while end < len(tokens) and end - start <= _LONGEST and _goes_on(tokens, start, end):
            end += 1
        if end - start <= _LONGEST:
            yield start, end


def _goes_on(tokens: Sequence[Token], start: int, at: int) -> bool:
    token = tokens[at]
    if token.lead and tokens[at - 1].end + 1 != token.start or ":" in token.lead or token.depth:
        return False
    if token.type == "NUMBER":
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        is_label = after is None or ":" in after.lead or after.type in ("THROW", "FACE", "KIND")
        return (
            tokens[at - 1].type == "OPTION" and token.value < 10 and is_label and after is not None
        )
    return token.type in _NAMELIKE and token.text[0].isupper() == tokens[start].text[0].isupper()


def _is_subject(reading: Reading, start: int, end: int) -> bool:
    tokens = reading.tokens
    if start and tokens[start - 1].type == "NAME":
        return False
    at = end
    while at < len(tokens) and tokens[at].depth and tokens[end].type != "NUMBER":
        at += 1
    if at == len(tokens):
        return at > end and start == 0 and reading.unknown <= _LONGEST
    following = tokens[at]
    if (
        following.type == "JOIN"
        or "JOIN" in reading.types
        and start
        and tokens[start].text.istitle()
    ):
        return tokens[start].text[0].isupper() or tokens[start].type == "OPTION"
    if not reading.types.isdisjoint(_PLAINLY_ROLLED):
        is_opening = start == 0 and tokens[0].text[0].isupper() and "NAME" not in reading.types
        if start and tokens[start - 1].type == "KIND" and not tokens[start].lead and start > 1:
            return False
        return (
            following.type in _ROLLING
            or following.type == "BAR"
            or (is_opening and following.type == "WORD")
        )
    if start == 0 and following.lead and following.type in ("OPTION", "TRAIT"):
        return reading.unknown <= _LONGEST
    numbers = sum(token.type == "NUMBER" for token in tokens)
    is_terse = reading.unknown <= 2 * numbers and reading.types.isdisjoint(["UNIT", "HEDGE", "IF"])
    after = tokens[at + 1 : at + 2]
    if following.type == "NUMBER" and after and after[0].type in ("OPTION", "TRAIT", "COUNTER"):
        return False
    if (
        following.type == "NUMBER"
        and after
        and after[0].type == "WORD"
        and tokens[-1].type != "NUMBER"
    ):
        return False
    return is_terse and (following.type in _ROLLING or following.type == "BAR")


def _is_heading(reading: Reading) -> bool:
    """A line of names alone, perhaps with sheets in brackets, or the head of a table."""
    if not reading.tokens or reading.unknown > (50 if "BAR" in reading.types else 4):
        return False
    allowed = (*_NAMELIKE, "NAME", "BAR", "ROUND", "KIND", "SCORE", "WINNER", "HEADING", "TOTAL")
    text = reading.sentence.line.text.rstrip()
    is_whole = (
        text[-1] not in ".!?"
        and reading.sentence.words[0].start <= len(text) - len(text.lstrip()) + 2
    )
    return is_whole and all(token.type in allowed or token.depth for token in reading.tokens)


def _leads_to_numbers(readings: Sequence[Reading], at: int) -> bool:
    for reading in readings[at + 1 : at + 9]:
        if reading.sentence.post is not readings[at].sentence.post:
            break
        if not _is_heading(reading):
            first = reading.tokens[0].type if reading.tokens else ""
            if first == "ROUND" or first == "STEP":
                return (
                    "NAME" not in reading.types and not reading.unknown and _is_column(readings, at)
                )
            return (
                first in _ROLLING or first in ("RESULT", "PAIR", "TRAIT")
            ) and reading.unknown <= 2
    return False


def _is_column(readings: Sequence[Reading], at: int) -> bool:
    """Whether a heading has another beside it, as a column's names do."""
    if "BAR" in readings[at].types:
        return True
    neighbours = [*readings[max(0, at - 1) : at], *readings[at + 1 : at + 2]]
    return any(_is_heading(r) and not r.types.isdisjoint([*_NAMELIKE, "NAME"]) for r in neighbours)


def _widened(words: Sequence[Token], first: Token, last: Token) -> tuple[Token, Token]:
    """Takes in a capitalised keyword that is part of the name: «Ничья Тень», «Сила Ветра»."""
    for before, word in zip(words[: _LONGEST * 20], words[1:], strict=False):
        if word.start == first.start and word.text.istitle() and not word.lead:
            if before.text.istitle() and before.type not in _NOT_IN_NAMES and len(before.key) > 2:
                return before, last
    return first, last
