"""Finds the fighters whom no line-up names: whoever is written as the subject of a roll."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fightcheck.log.cast.headings import (
    NAMELIKE,
    column_names,
    heads_numbers,
    is_caption,
    is_in_column,
)
from fightcheck.log.cast.labels import labels_of
from fightcheck.log.cast.runs import (
    GOVERNING,
    LONGEST,
    PLAINLY_ROLLED,
    ROLLING,
    Candidate,
    follows_mark,
    runs_of,
    widened,
)
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.roster import Roster, declines, keys_of
from fightcheck.log.words.scanner import Token, explains_total, words_of
from fightcheck.log.words.spelling import ends_as, guess_nominative, mend

_LEADING = ("EQUALS", "REMAIN")
_SPEAKING = ("WORD", "DEAL", "WITH", "AT", "FOR", "IDLE", "NOT", "OPTION")
_SAMPLE = 100
_Keys = tuple[str, ...]


def discover(readings: Sequence[Lexed], roster: Roster, closed: bool) -> None:
    """Enters the fighters found. A `closed` roster, one from a line-up, takes more convincing."""
    found = [
        candidate
        for at, reading in enumerate(readings)
        if reading.has(*NAMELIKE, "HEADING", "TRAIT") and reading.sentence.post is not None
        for candidate in _candidates(readings, at, roster, closed)
    ]
    if _are_titled(readings) if closed else len({one.name for one in found if one.firm}) > 1:
        found = [one for one in found if one.firm or not one.name.islower()]
    counts = Counter(keys_of(candidate.name) for candidate in found)
    chosen: dict[tuple[str, ...], Candidate] = {}
    for candidate in found:
        keys = keys_of(candidate.name)
        is_name = candidate.firm or counts[keys] > 1 or (not closed and len(counts) == 2)
        if keys and is_name and (keys not in chosen or chosen[keys].oblique > candidate.oblique):
            chosen[keys] = candidate
    chosen = {keys: one for keys, one in chosen.items() if not _is_lesser(keys, chosen, counts)}
    has_spare = len(chosen) + len(roster) > 2
    for keys, (name, span, _, oblique) in chosen.items():
        others = [other for other, found in chosen.items() if other != keys and not found.oblique]
        if oblique and not any(declines(other, keys) for other in others):
            roster.add(mend(" ".join(map(guess_nominative, name.split()))), span)
        elif not oblique and not (has_spare and any(_stands_for(keys, other) for other in others)):
            roster.add(mend(name), span)


def _is_lesser(keys: _Keys, chosen: dict[_Keys, Candidate], counts: Counter[_Keys]) -> bool:
    """«Зарянке» and «Зарянка» may each be a case of the other: the likelier subject stays."""

    def weight(form: _Keys) -> tuple[bool, int, bool, _Keys]:
        return not chosen[form].oblique, counts[form], not ends_as("oblique", form[-1]), form

    twins = (other for other in chosen if declines(other, keys) and declines(keys, other))
    return any(weight(other) > weight(keys) for other in twins)


def _are_titled(readings: Sequence[Lexed]) -> bool:
    """Whether the players give names their capitals, so that a word without one is no name."""
    names = (t for reading in readings[:_SAMPLE] for t in reading.tokens if t.type == "NAME")
    return all(name.text[0].isupper() for name in names)


def _stands_for(keys: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Whether a name is a short form or a case of another."""
    if declines(full, keys) and not declines(keys, full):
        return True
    if len(keys) > 1 or not all(word.isalpha() for word in full):
        return False
    return keys[0] in full or (full[0].startswith(keys[0]) and len(full[0]) > len(keys[0]) + 1)


def _candidates(
    readings: Sequence[Lexed], at: int, roster: Roster, closed: bool
) -> Iterator[Candidate]:
    reading = readings[at]
    sentence, tokens = reading.sentence, reading.tokens
    is_story = not sentence.stands_apart and reading.has("JOIN") and reading.unknown > 2 * LONGEST
    if is_story and not reading.has(*PLAINLY_ROLLED, "SIGNED", "OPTION"):
        return
    if is_caption(readings, at) and not reading.has(*PLAINLY_ROLLED):
        return
    heads = heads_numbers(readings, at)
    if heads and not closed and (names := column_names(readings, at)):
        yield from (Candidate(name.text, sentence.span(name)) for name in names)
        return
    yield from labels_of(readings, at, roster)
    if (
        not heads
        and not reading.has("NUMBER", "SIGNED", "CODE", "JOIN")
        and not _is_reason(readings, at)
    ):
        return
    is_chat = heads and tokens[0].text.islower() and "EQUALS" in readings[at + 1].types
    is_chat = is_chat or (heads and closed and tokens[0].text.islower() and _are_titled(readings))
    in_column = heads and not is_chat and is_in_column(readings, at)
    for start, end in runs_of(tokens):
        if start and sentence.line.text[tokens[end - 1].end :][:1] == ".":
            continue
        is_creature = all(t.type == "OPTION" or not t.is_word for t in tokens[start:end])
        if sentence.author and not (
            is_creature or in_column or _names_another(reading, start, end, roster, closed)
        ):
            continue
        is_rolled_for = (is_creature or (start == 0 and "KIND" in reading.types)) and _is_reason(
            readings, at
        )
        if heads or is_rolled_for or _is_subject(reading, start, end):
            yield _candidate(reading, start, end, is_creature or in_column, closed)


def _candidate(reading: Lexed, start: int, end: int, is_sure: bool, closed: bool) -> Candidate:
    tokens, sentence, joins = reading.tokens, reading.sentence, "JOIN" in reading.types
    first, last = widened(tokens, start), tokens[end - 1]
    opens_story = start == 0 and end < len(tokens) and tokens[end].type not in ROLLING
    firm = (is_sure or first.text[0].isupper() or "_" in first.text) and (
        joins or not (closed and opens_story)
    )
    is_plain = reading.has(*PLAINLY_ROLLED, "SIGNED") or _labels_purpose(reading, start, end)
    firm = firm and (is_sure or joins or not closed or is_plain)
    is_governed = start > 0 and not first.lead and tokens[start - 1].type in {*GOVERNING, "WORD"}
    is_governed = is_governed and not follows_mark(tokens, start)
    is_whole = first is last and "WHOLE_NAME" in first.classes
    name = first.text if is_whole else sentence.line.text[first.start : last.end]
    is_governed = is_governed and not is_whole
    return Candidate(name, sentence.span(first, last), firm, is_governed and not joins)


def _labels_purpose(reading: Lexed, start: int, end: int) -> bool:
    """«Остро: атака 3» is somebody's roll, and not that of whoever spoke last."""
    following = reading.tokens[end : end + 2]
    is_roll = [token.type for token in following] == ["KIND", "NUMBER"]
    return start == 0 and is_roll and ":" in following[0].lead and "NAME" not in reading.types


def _is_reason(readings: Sequence[Lexed], at: int) -> bool:
    """Whether a sentence is the reason of a shown roll."""
    return at > 0 and "BUTTON" in readings[at - 1].types and readings[at].unknown <= 2


def _names_another(reading: Lexed, start: int, end: int, roster: Roster, closed: bool) -> bool:
    """In a forum post a roll is the author's, unless he is no fighter or plainly names one."""
    tokens = reading.tokens
    if not tokens[start].text[0].isupper():
        return False
    is_masters = "MASTER" in {word.type for word in words_of(reading.sentence.author or "")}
    if is_masters or "JOIN" in reading.types or (start and "BEHIND" in tokens[start - 1].classes):
        return True
    is_label = end < len(tokens) and ":" in tokens[end].lead
    if closed and is_label and roster.named(reading.sentence.author or "") is None:
        return True
    return end < len(tokens) and "THROWS" in tokens[end].classes


def _is_subject(reading: Lexed, start: int, end: int) -> bool:
    tokens, at = reading.tokens, end
    if [token.type for token in tokens[end : end + 3]] == ["COMMA", "OWNER", "YOU"]:
        return "EQUALS" in reading.types and tokens[start].text.istitle()
    if any("BEHIND" in t.classes and t.lead == "(" for t in tokens[end : end + 1]):
        return False
    if start and tokens[start - 1].type == "NAME":
        return False
    if "JOIN" in reading.types:
        is_mover = end == len(tokens) or tokens[end].type == "JOIN" or tokens[end].depth > 0
        return (is_mover or start == 0) and tokens[start].text[0].isupper()
    if _opens_sheet(tokens[start], tokens[end : end + 3]) or _owns_sum(tokens, start, end):
        return True
    while at < len(tokens) and tokens[at].depth and tokens[end].type != "NUMBER":
        at += 1
    if at == len(tokens):
        return at > end and start == 0 and reading.unknown <= LONGEST
    if [token.type for token in tokens[at : at + 2]] == ["AT", "KIND"]:
        at += 1
    if not (reading.has(*PLAINLY_ROLLED) or explains_total(tokens)):
        return _leads_bare_number(reading, tokens[at : at + 2])
    if start > 1 and tokens[start - 1].type in ("KIND", "WORD", "AT") and not tokens[start].lead:
        return False
    is_opening = start == 0 and tokens[0].text[0].isupper() and "NAME" not in reading.types
    if [token.type for token in tokens[at : at + 2]] == ["COMMA", "KIND"]:
        return is_opening and any(token.lead for token in tokens[at + 2 : at + 3])
    is_speaking = tokens[at].type in _SPEAKING or (
        ":" in tokens[at].lead and "EQUALS" in reading.types
    )
    is_titled = tokens[start].text[0].isupper() and tokens[at].type in _LEADING
    return tokens[at].type in ROLLING or is_titled or (is_opening and is_speaking)


def _owns_sum(tokens: Sequence[Token], start: int, end: int) -> bool:
    """«8+3=11 у Тени» and «11 у Тени (8+3)» name the roller after the total."""
    before = [token.type for token in tokens[max(0, start - 3) : start]]
    if before[-2:] != ["NUMBER", "OWNER"] or not tokens[start].text.istitle():
        return False
    after = [token.type for token in tokens[end : end + 2] if token.depth]
    return before[0] == "EQUALS" or after == ["NUMBER", "SIGNED"]


def _opens_sheet(name: Token, following: Sequence[Token]) -> bool:
    """«Арно: человек, сила 4», «Арно (человек, сила 4)»."""
    is_listed = [token.type for token in following] == ["OPTION", "COMMA", "TRAIT"]
    return is_listed and bool(following[0].lead) and name.text.istitle()


def _leads_bare_number(reading: Lexed, following: Sequence[Token]) -> bool:
    """«Тень 9» is a roll; «нужно 3 воителя» and «подожди 5 минут» are not."""
    numbers = sum(token.type == "NUMBER" for token in reading.tokens[:100])
    if reading.unknown > 2 * numbers or reading.has("UNIT", "HEDGE", "INTENT", "IF"):
        return False
    match [token.type for token in following]:
        case ["NUMBER", "OPTION" | "TRAIT" | "COUNTER" | "FIGHT"]:
            return False
        case ["NUMBER", "WORD"]:
            return reading.tokens[-1].type == "NUMBER"
    is_spelled = following[0].type == "NUMBER" and following[0].is_word
    return following[0].type in ROLLING and not is_spelled
