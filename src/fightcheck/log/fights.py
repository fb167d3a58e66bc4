"""Splits a topic's sentences into fights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fightcheck.log.lineup import LineUp, Slot, find_line_up
from fightcheck.log.scanner import Token
from fightcheck.log.sentences import Sentence
from fightcheck.log.spelling import cases
from fightcheck.log.vocabulary import Vocabulary

_LOOKAHEAD = 60
_NUMERIC = frozenset(["NUMBER", "CODE", "PAIR"])


@dataclass(slots=True)
class Stretch:
    """The sentences of one fight. `played` once they hold what may be rolls."""

    sentences: list[Sentence] = field(default_factory=list)
    line_ups: list[LineUp] = field(default_factory=list)
    played: bool = False
    decided: bool = False
    round: int = 0


def split_fights(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> Iterator[Stretch]:
    stretch = Stretch()
    for at, sentence in enumerate(sentences):
        line_up = find_line_up(sentence, vocabulary)
        number = _round_number(sentence)
        if line_up or number == 1 or stretch.decided:
            ahead = sentences[at + 1 : at + _LOOKAHEAD]
            if line_up and not (line_up.sure or _is_borne_out(line_up, ahead)):
                line_up = None
            if _opens_fight(stretch, sentence, line_up, ahead):
                yield stretch
                stretch = Stretch()
        stretch.sentences.append(sentence)
        if line_up and not stretch.played:
            stretch.line_ups.append(line_up)
        else:
            stretch.played = stretch.played or _is_played(sentence)
            stretch.decided = stretch.played and _is_decided(sentence, stretch.decided)
        stretch.round = number or stretch.round
    yield stretch


def _opens_fight(
    stretch: Stretch, sentence: Sentence, line_up: LineUp | None, ahead: Sequence[Sentence]
) -> bool:
    if line_up is None:
        if not stretch.decided or sentence.author:
            return False
        return _heads_column(sentence, ahead) or (
            stretch.round > 1 and _round_number(sentence) == 1
        )
    known = stretch.line_ups[-1].slots if stretch.line_ups else ()
    if not stretch.played:
        return bool(known) and line_up.sure and not _overlap(known, line_up.slots)
    following = next(filter(None, map(_round_number, [sentence, *ahead])), None)
    if following is not None and stretch.round:
        return following == 1 and (line_up.sure or stretch.round > 1)
    if not known:
        return stretch.decided or not _is_borne_out(line_up, stretch.sentences[-_LOOKAHEAD:])
    if _overlap(known, line_up.slots):
        return stretch.decided and line_up.sure and any(map(_is_played, ahead))
    return True


def _round_number(sentence: Sentence) -> int | None:
    match [word.type for word in sentence.words[:2]]:
        case ["STEP", *_] | ["NUMBER" | "ORDINAL", "ROUND"]:
            return sentence.words[0].value
        case ["ROUND", "NUMBER" | "ORDINAL"]:
            return sentence.words[1].value
    return None


def _is_played(sentence: Sentence) -> bool:
    """Whether a sentence has numbers that are likelier rolls than sheets, terms or story."""
    if sentence.types.isdisjoint(_NUMERIC) or sentence.post is None:
        return False
    if not sentence.types.isdisjoint(["CODE", "EQUALS"]):
        return True
    numbers = sum(word.type in _NUMERIC and not word.depth for word in sentence.words)
    words = sum(word.is_word for word in sentence.words)
    if "FACE" in sentence.types or "THROW" in sentence.types:
        return numbers > 0 and words < 8
    return (
        numbers >= words
        and sentence.types.isdisjoint(["ROUND", "UNIT"])
        and numbers > 0
        and (numbers > 1 or words == 0 or sentence.words[0].key != "до")
    )


def _is_decided(sentence: Sentence, was: bool) -> bool:
    """Whether the last thing said, chat aside, is who won."""
    if not sentence.types.isdisjoint(["WIN", "WINNER", "OVER", "LOSE", "OUT"]):
        return "ROUND" not in sentence.types or "FIGHT" in sentence.types
    if any(word.key.startswith("одерж") for word in sentence.words):
        return True
    return was and not _is_played(sentence)


def _heads_column(sentence: Sentence, ahead: Sequence[Sentence]) -> bool:
    """Whether a score column with no title starts here: names alone, then numbers alone."""
    lines = [sentence, *ahead[:8]]
    names = next((at for at, line in enumerate(lines) if not _only(line, "WORD", "BAR")), 0)
    columns = sum(1 + sum(word.type == "BAR" for word in line.words) for line in lines[:names])
    is_short = all(
        len(line.words) <= 6 and line.words[0].text[0].isupper() for line in lines[:names]
    )
    return columns >= 2 and is_short and _only(lines[names], "NUMBER", "BAR")


def _only(sentence: Sentence, *types: str) -> bool:
    return bool(sentence.words) and all(w.type in types or w.depth for w in sentence.words)


def _is_borne_out(line_up: LineUp, others: Sequence[Sentence]) -> bool:
    """Whether every name in a doubtful line-up is also an author, or stands by a number."""
    keys = {
        word.key
        for sentence in others
        if len(sentence.words) <= 3 or not sentence.types.isdisjoint(_NUMERIC)
        for word in sentence.words
        if word.is_word
    }
    keys |= {key for s in others if s.author for key in s.author.lower().replace("ё", "е").split()}
    forms = {form for key in keys for form in cases(key)}
    return all(
        any(word.key in forms or not keys.isdisjoint(cases(word.key)) for word in slot.words)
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
