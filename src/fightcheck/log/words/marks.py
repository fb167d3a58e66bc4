"""Marks of rounds that no list has, known by counting up: «Явление 1», «Явление 2», …"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from fightcheck.log.words.sentences import Sentence

_WORDS = ("WORD", "CAPTION", "ROLL", "FIGHT")
_NUMBERS = ("NUMBER", "ORDINAL")


def note_marks(sentences: Sequence[Sentence]) -> None:
    """Such marks head lines in one wording, count from 1, and each have two rolls under them."""
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for at, sentence in enumerate(sentences):
        if mark := _mark(sentence):
            places[mark[0]].append((at, mark[1]))
    for marks in places.values():
        counts_up = len(marks) > 1 and [n for _, n in marks] == list(range(1, len(marks) + 1))
        if counts_up and all(_is_round(sentences[a:b]) for (a, _), (b, _) in pairwise(marks)):
            for at, number in marks:
                words = sentences[at].words
                step = replace(words[0], type="STEP", end=words[:2][-1].end, value=number, depth=0)
                sentences[at].reword((step, *words[2:]))


def _mark(sentence: Sentence) -> tuple[str, int] | None:
    """The word and the number that open a sentence, if no sum goes on from them."""
    if len(sentence.words) < 2:
        lone = [word for word in sentence.words if word.type == "NUMBER" and word.lead]
        return (lone[0].lead, lone[0].value) if lone else None
    first, second, *rest = sentence.words[:3]
    word, number = (first, second) if first.type in _WORDS else (second, first)
    is_set_off = not rest or (rest[0].is_word and bool(rest[0].lead))
    is_mark = word.type in _WORDS and number.type in _NUMBERS and ":" not in second.lead
    is_name = word is second and word.text.istitle()
    return (word.key, number.value) if is_mark and is_set_off and not is_name else None


def _is_round(sentences: Sequence[Sentence]) -> bool:
    """Two rolls at least, and no line-up or marks of its own, which «Бой 1» would have."""
    types = [word.type for sentence in sentences for word in sentence.words]
    if {"ROUND", "STEP"} & {*types} and types[0] in ("FIGHT", "CAPTION"):
        return False
    numbers = types.count("NUMBER") + 2 * types.count("CODE")
    return 3 < numbers <= (9 if types[0] == "FIGHT" else 40) and types.count("EQUALS") != 1
