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
from fightcheck.log.cast.runs import GOVERNING, PLAINLY_ROLLED, Candidate, runs_of, widened
from fightcheck.log.cast.subjects import is_subject
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.roster import Roster, declines, keys_of
from fightcheck.log.words.scanner import words_of
from fightcheck.log.words.spelling import ends_as, guess_nominative, mend

_SAMPLE = 100
_MAY_NAME = frozenset([*NAMELIKE, "HEADING", "TRAIT", "UNIT"])
_Keys = tuple[str, ...]


def discover(passage: Sequence[Lexed], roster: Roster, closed: bool) -> None:
    """Enters the fighters found. A `closed` roster, one from a line-up, takes more convincing."""
    found = [
        candidate
        for at, lexed in enumerate(passage)
        if not lexed.types.isdisjoint(_MAY_NAME) and lexed.sentence.post is not None
        for candidate in _candidates(passage, at, roster, closed)
    ]
    if not found:
        return
    if _are_titled(passage) if closed else len({one.name for one in found if one.firm}) > 1:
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


def _are_titled(passage: Sequence[Lexed]) -> bool:
    """Whether the players give names their capitals, so that a word without one is no name."""
    names = (t for lexed in passage[:_SAMPLE] for t in lexed.tokens if t.type == "NAME")
    return all(name.text[0].isupper() for name in names)


def _stands_for(keys: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Whether a name is a short form or a case of another."""
    if declines(full, keys) and not declines(keys, full):
        return True
    if len(keys) > 1 or not all(word.isalpha() for word in full):
        return False
    return keys[0] in full or (full[0].startswith(keys[0]) and len(full[0]) > len(keys[0]) + 1)


def _candidates(
    passage: Sequence[Lexed], at: int, roster: Roster, closed: bool
) -> Iterator[Candidate]:
    lexed = passage[at]
    sentence, tokens = lexed.sentence, lexed.tokens
    if is_caption(passage, at) and not lexed.has(*PLAINLY_ROLLED):
        return
    heads = heads_numbers(passage, at)
    if heads and not closed and (names := column_names(passage, at)):
        yield from (Candidate(name.text, sentence.span(name)) for name in names)
        return
    yield from labels_of(passage, at, roster)
    is_reason = at > 0 and "BUTTON" in passage[at - 1].types
    if not (heads or is_reason or lexed.has("NUMBER", "SIGNED", "CODE", "JOIN")):
        return
    is_chat = heads and tokens[0].text.islower() and (closed or "EQUALS" in passage[at + 1].types)
    in_column = heads and not is_chat and is_in_column(passage, at)
    for start, end in runs_of(tokens):
        if start and sentence.line.text[tokens[end - 1].end :][:1] == ".":
            continue
        is_creature = all(t.type == "OPTION" or not t.is_word for t in tokens[start:end])
        is_rolled_for = is_reason and (is_creature or (start == 0 and "KIND" in lexed.types))
        is_listed = is_rolled_for and roster.listed(" ".join(t.text for t in tokens[start:end]))
        is_another = is_creature or is_listed or in_column or _names_another(lexed, start, end)
        if sentence.author and not is_another:
            continue
        if heads or is_rolled_for or is_subject(lexed, tokens[start], tokens[end - 1]):
            yield _candidate(lexed, start, end, is_creature or in_column, closed)


def _candidate(lexed: Lexed, start: int, end: int, is_sure: bool, closed: bool) -> Candidate:
    tokens, sentence, joins = lexed.tokens, lexed.sentence, "JOIN" in lexed.types
    first, last = widened(tokens, start), tokens[end - 1]
    is_plain = joins or not closed or lexed.has(*PLAINLY_ROLLED, "SIGNED", "KIND")
    firm = is_sure or (first.text[0].isupper() and is_plain)
    is_governed = start > 0 and not first.lead and tokens[start - 1].type in {*GOVERNING, "WORD"}
    if first is last and "WHOLE_NAME" in first.classes:
        return Candidate(first.text, sentence.span(first), firm)
    name = sentence.line.text[first.start : last.end]
    return Candidate(name, sentence.span(first, last), firm, is_governed and not joins)


def _names_another(lexed: Lexed, start: int, end: int) -> bool:
    """In a forum post a roll is the author's, unless he is no fighter or plainly names one."""
    tokens = lexed.tokens
    if not tokens[start].text[0].isupper():
        return False
    is_masters = "MASTER" in {word.type for word in words_of(lexed.sentence.author or "")}
    if is_masters or "JOIN" in lexed.types or (start and "BEHIND" in tokens[start - 1].classes):
        return True
    return end < len(tokens) and "THROWS" in tokens[end].classes
