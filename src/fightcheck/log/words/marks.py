"""Marks of rounds that no list has, known by counting up: «Явление 1», «§ 2», «<< 3 >>»."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from fightcheck.log.words.scanner import as_step
from fightcheck.log.words.sentences import Sentence

_WORDS = ("WORD", "CAPTION", "ROLL", "FIGHT")
_NUMBERS = ("NUMBER", "ORDINAL", "SIGNED")
_ORNAMENTS = ("COMPARE", "EQUALS", "BAR", "COMMA", "PLUS", "ROUND", "FILLER")
_IN_MARKS = frozenset([*_WORDS, *_NUMBERS, *_ORNAMENTS])
_LONGEST_LINE = 40


class _Mark(NamedTuple):
    """`wording` is what all marks of one kind share, and `length` counts its words."""

    wording: str
    number: int
    length: int


def note_marks(sentences: Sequence[Sentence]) -> None:
    """Such marks head lines in one wording, count from 1, and each have two rolls under them."""
    places: dict[str, list[tuple[int, _Mark]]] = defaultdict(list)
    for at, sentence in enumerate(sentences):
        if mark := _whole_line(sentence) or _opening(sentence):
            places[mark.wording].append((at, mark))
    for marks in places.values():
        counts_up = [mark.number for _, mark in marks] == list(range(1, len(marks) + 1))
        are_rounds = (_is_round(sentences[a:b]) for (a, _), (b, _) in pairwise(marks))
        for at, (_, number, length) in marks if marks[1:] and counts_up and all(are_rounds) else ():
            words = sentences[at].words
            step = as_step(replace(words[0], end=words[length - 1].end, value=number, depth=0))
            sentences[at].reword((step, *words[length:]))


def _whole_line(sentence: Sentence) -> _Mark | None:
    """One number on a line, with ornaments or a word or two. A number alone is a table's cell."""
    words, types, text = sentence.words, sentence.types, sentence.line.text
    if len(text) > _LONGEST_LINE or not types <= _IN_MARKS or types == {"ROUND", "NUMBER"}:
        return None
    numbers = [word for word in words if word.type in _NUMBERS]
    if len(numbers) != 1:
        return None
    (number,) = numbers
    wording = f"{text[: number.start]}#{text[number.end :]}".lower()
    is_mark = wording != "#" and ":" not in number.lead[-1:] and not _has_other_words(sentence)
    return _Mark(wording, abs(number.value), len(words)) if is_mark else None


def _has_other_words(sentence: Sentence) -> bool:
    words, text = sentence.words, sentence.line.text
    return any(map(str.isalnum, text[: words[0].start] + text[words[-1].end :]))


def _opening(sentence: Sentence) -> _Mark | None:
    """A word and a number that a colon or a dash parts from the rest: «1 бросок: Тень 5+1=6»."""
    if len(sentence.words) < 2:
        return None
    first, second = sentence.words[:2]
    word, number = (first, second) if first.type in _WORDS else (second, first)
    if word.type not in _WORDS or number.type not in _NUMBERS[:2] or ":" in second.lead:
        return None
    is_set_off = all(after.is_word and after.lead for after in sentence.words[2:3])
    is_name = word is second and word.text.istitle()
    return _Mark(word.key, number.value, 2) if is_set_off and not is_name else None


def _is_round(sentences: Sequence[Sentence]) -> bool:
    """Two rolls at least, and no marks of its own or many rolls, which «Бой 1» would have."""
    types = [word.type for sentence in sentences for word in sentence.words]
    if {"ROUND", "STEP"} & {*types} and types[0] in ("FIGHT", "CAPTION"):
        return False
    numbers = types.count("NUMBER") + types.count("ORDINAL") + 2 * types.count("CODE")
    return 3 < numbers <= (9 if types[0] == "FIGHT" else 40) and types.count("EQUALS") != 1
