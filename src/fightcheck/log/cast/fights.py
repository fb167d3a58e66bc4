"""Splits a topic's sentences into fights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.cast.introductions import introduced
from fightcheck.log.cast.lineup import LineUp, Slot, find_line_up
from fightcheck.log.words.names import whole_key
from fightcheck.log.words.roster import keys_of
from fightcheck.log.words.scanner import Token, explains_total, holds_total
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.spelling import cases, cases_beside, ends_as
from fightcheck.log.words.vocabulary import Vocabulary

_LOOKAHEAD = 60
_SHEET_SENTENCES = 16
_NUMERIC = frozenset(["NUMBER", "CODE", "PAIR"])
_IN_COLUMNS = frozenset(["WORD", "NUMBER", "SIGNED", "BAR", "COMMA"])
_IN_ROWS = frozenset(["STEP", "ROUND", "NUMBER", "SIGNED", "BAR", "COMMA", "EQUALS"])
_ENDING = frozenset(["WIN", "WINNER", "OVER", "LOSE", "OUT"])


@dataclass(slots=True)
class Stretch:
    """The sentences of one fight. It is `played` once they hold what may be rolls, and `decided`
    while the last thing said, chat aside, is who won."""

    sentences: list[Sentence] = field(default_factory=list)
    line_ups: list[LineUp] = field(default_factory=list)
    played: bool = False
    decided: bool = False
    round: int = 0
    numeric: int = 0
    """How many of the sentences hold numbers."""

    def add(self, sentence: Sentence, line_up: LineUp | None) -> None:
        self.sentences.append(sentence)
        self.numeric += not sentence.types.isdisjoint(_NUMERIC)
        if self.numeric > limits.FIGHT_SENTENCES_WITH_NUMBERS:
            raise InputError("log.too-long-fight", limit=limits.FIGHT_SENTENCES_WITH_NUMBERS)
        self.round = _round_number(sentence) or self.round
        if line_up and not self.played:
            self.line_ups.append(line_up)
        elif self.played and not sentence.types.isdisjoint(_ENDING):
            self.decided = "ROUND" not in sentence.types or "FIGHT" in sentence.types
        elif (self.decided or not self.played) and _is_played(sentence):
            self.played, self.decided = True, False


def split_fights(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> Iterator[Stretch]:
    stretch = Stretch()
    for at, sentence in enumerate(sentences):
        line_up = find_line_up(sentence, vocabulary) if sentence.words else None
        if line_up and stretch.played and _is_story(line_up):
            line_up = None
        if not (line_up and line_up.sure) and _may_introduce(stretch, sentence):
            line_up = _by_sheets(sentences[at : at + _LOOKAHEAD], vocabulary, line_up)
        if line_up or stretch.decided or (stretch.played and sentence.types <= _IN_COLUMNS):
            ahead = sentences[at + 1 : at + _LOOKAHEAD]
            if line_up and not (line_up.sure or _is_borne_out(line_up, ahead)):
                line_up = None
            if (
                _opens_fight(stretch, line_up, ahead)
                if line_up
                else _restarts(stretch, sentence, ahead)
            ):
                yield stretch
                stretch = Stretch()
        stretch.add(sentence, line_up)
    yield stretch


def _is_story(line_up: LineUp) -> bool:
    """Once a fight is under way, new fighters need sheets, or a line of their own and capitals."""
    sentence, is_small = line_up.sentence, any(s.words[0].text.islower() for s in line_up.slots)
    if any(word.depth for word in sentence.words):
        return False
    return not sentence.stands_apart or (is_small and sentence.author is not None)


def _may_introduce(stretch: Stretch, sentence: Sentence) -> bool:
    is_opening = stretch.decided or (not stretch.played and len(stretch.sentences) < _LOOKAHEAD)
    return is_opening and "WORD" in sentence.types


def _by_sheets(
    ahead: Sequence[Sentence], vocabulary: Vocabulary, listed: LineUp | None
) -> LineUp | None:
    """A line-up in words stands if it is borne out. Sheets count if their owners go on to roll."""
    if listed and _is_borne_out(listed, ahead[1:]):
        return listed
    opening = list(takewhile(lambda s: not _is_played(s), ahead[:_SHEET_SENTENCES]))
    found = introduced(opening, vocabulary)
    if found is None:
        return None
    rest = ahead[1 + max(ahead.index(slot.sentence) for slot in found.slots) :]
    is_narrated = any("SELF" in s.types and _is_played(s) for s in rest)
    rolling = sum(_is_borne_out(found._replace(slots=(slot,)), rest) for slot in found.slots)
    rows = sum(s.types <= _IN_ROWS and len(s.words) > len(found.slots) for s in rest[:4])
    is_borne_out = rows > 1 or rolling + is_narrated >= len(found.slots)
    return found._replace(sure=True) if is_borne_out else None


def _opens_fight(stretch: Stretch, line_up: LineUp, ahead: Sequence[Sentence]) -> bool:
    """A title repeated as a header is the same fight; the same names after its end are not."""
    known = stretch.line_ups[-1].slots if stretch.line_ups else ()
    if not stretch.played:
        is_other = line_up.sure and not line_up.by_sheets and not _overlap(known, line_up.slots)
        return bool(known) and is_other and not stretch.line_ups[-1].by_sheets
    if known and not _overlap(known, line_up.slots) and not _shares_foe(known, line_up, stretch):
        return True
    following = next(filter(None, map(_round_number, [line_up.sentence, *ahead])), None)
    if following is not None and stretch.round:
        return following == 1 and (line_up.sure or stretch.round > 1)
    if not known:
        return stretch.decided or not _is_borne_out(line_up, stretch.sentences[-_LOOKAHEAD:])
    is_titled = "FIGHT" in line_up.sentence.types and line_up.sentence.author is None
    return (stretch.decided or is_titled) and line_up.sure and any(map(_is_played, ahead))


def _shares_foe(known: Sequence[Slot], line_up: LineUp, stretch: Stretch) -> bool:
    """Whether the words may be about a newcomer to a fight that goes on: «Ива против Лиса»."""
    is_aside = not line_up.sure or line_up.sentence.author is not None
    return is_aside and not stretch.decided and any(_overlap([s], known) for s in line_up.slots)


def _restarts(stretch: Stretch, sentence: Sentence, ahead: Sequence[Sentence]) -> bool:
    """With no line-up, a fight starts at round 1 after a winner, or at a new score column."""
    if sentence.author:
        return False
    if stretch.decided and stretch.round > 1 and _round_number(sentence) == 1:
        return True
    lines = [sentence, *ahead[:8]]
    if not _heads_column(lines):
        return False
    known = {word.key for earlier in stretch.sentences[:_LOOKAHEAD] for word in earlier.words}
    names = [word for line in lines[:2] for word in line.words if word.is_word and not word.depth]
    return stretch.decided or any(known.isdisjoint(cases(name.key)) for name in names)


def _round_number(sentence: Sentence) -> int | None:
    if "ROUND" not in sentence.types and "STEP" not in sentence.types:
        return None
    match [word.type for word in sentence.words[:2]]:
        case ["STEP", *_] | ["NUMBER" | "ORDINAL", "ROUND"]:
            return sentence.words[0].value
        case ["ROUND", "NUMBER" | "ORDINAL"]:
            return sentence.words[1].value
    return None


def _is_played(sentence: Sentence) -> bool:
    """Whether a sentence has numbers that are likelier rolls than sheets, terms or story."""
    types = sentence.types
    if types.isdisjoint(_NUMERIC) or sentence.post is None:
        return False
    if "CODE" in types or holds_total(sentence.words) or explains_total(sentence.words):
        return True
    outside = [word for word in sentence.words if not word.depth]
    numbers = sum(word.type in _NUMERIC and not word.is_word for word in outside)
    words = sum(word.is_word for word in outside)
    if "FACE" in types or "THROW" in types:
        return numbers > 0
    is_terse = numbers >= max(words, 1 + ("ROUND" in types))
    return is_terse and types.isdisjoint(["UNIT", "FIGHT", "TEAM", "CAPTION"])


def _heads_column(lines: Sequence[Sentence]) -> bool:
    """Names alone and then numbers alone, or a row of numbers after each of two names."""
    names = next((at for at, line in enumerate(lines) if not _holds_only(line, "WORD", "BAR")), 0)
    columns = sum(1 + sum(word.type == "BAR" for word in line.words) for line in lines[:names])
    is_names = all(len(line.words) <= 6 and line.words[0].text.istitle() for line in lines[:names])
    if columns >= 2 and is_names and _holds_only(lines[names], "NUMBER", "BAR"):
        return True
    rows = [line for line in lines[:2] if _holds_only(line, "WORD", "NUMBER", "BAR", "COMMA")]
    return len(rows) == 2 and all(map(_is_fighters_row, rows))


def _is_fighters_row(row: Sentence) -> bool:
    """«Тень 9 7 12», but not «Раны: Жан — 0, Гуго — 1, Поль — 0»."""
    tail = takewhile(lambda word: word.depth or not word.is_word, reversed(row.words))
    return row.words[0].is_word and sum(word.type == "NUMBER" for word in tail) >= 3


def _holds_only(sentence: Sentence, *types: str) -> bool:
    return bool(sentence.words) and all(w.type in types or w.depth for w in sentence.words)


def _is_borne_out(line_up: LineUp, others: Sequence[Sentence]) -> bool:
    """Whether every name in a doubtful line-up is also an author, or stands by a number."""
    cues = {*_NUMERIC, "BAR"}
    summed = {id(s.line) for s in others if "EQUALS" in s.types and line_up.by_sheets}
    telling = (s for s in others if len(s.words) <= 3 or s.types & cues or id(s.line) in summed)
    keys = {word.key for sentence in telling for word in sentence.words[:40] if word.is_word}
    keys |= {
        key
        for sentence in others
        if sentence.author
        for key in (*keys_of(sentence.author), whole_key(sentence.author))
    }
    forms = {form for key in keys for form in cases(key)}
    forms |= {form for key in keys if ends_as("several", key) for form in cases_beside(key)}
    authors = {sentence.author for sentence in others}
    return all(
        slot.player in authors
        or any(
            word.key in forms or not keys.isdisjoint(cases(word.key) | cases_beside(word.key))
            for word in slot.words
        )
        for slot in line_up.slots
    )


def _overlap(first: Sequence[Slot], second: Sequence[Slot]) -> bool:
    """Whether one line-up names nobody whom the other lacks."""
    fewer, more = sorted([first, second], key=len)
    return all(any(_alike(slot.words, other.words) for other in more) for slot in fewer)


def _alike(first: Sequence[Token], second: Sequence[Token]) -> bool:
    fewer, more = sorted([first, second], key=len)
    return all(
        any(not cases(word.key).isdisjoint(cases(other.key)) for other in more) for word in fewer
    )
