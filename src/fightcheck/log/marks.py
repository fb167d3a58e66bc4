"""Words that number the rounds though no list has them: «Явление 1», «Явление 2», …"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.sentences import Sentence

_WORDS = ("WORD", "CAPTION")
_NUMBERS = ("NUMBER", "ORDINAL")


def note_marks(sentences: Sequence[Sentence]) -> None:
    """Such a word heads lines, counts up from 1, and has at least two rolls under each number."""
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for at, sentence in enumerate(sentences):
        if not sentence.types.isdisjoint(_WORDS) and (mark := _mark(sentence)):
            places[mark[0]].append((at, mark[1]))
    for key, marks in places.items():
        counts_up = len(marks) > 1 and [n for _, n in marks] == list(range(1, len(marks) + 1))
        if counts_up and all(_has_rolls(sentences[a:b]) for (a, _), (b, _) in pairwise(marks)):
            for at, _ in marks:
                sentences[at].retype({key}, "ROUND")


def _mark(sentence: Sentence) -> tuple[str, int] | None:
    """The word and the number that open a sentence, if no sum goes on from them."""
    if len(sentence.words) < 2:
        return None
    first, second, *rest = sentence.words[:3]
    word, number = (first, second) if first.type in _WORDS else (second, first)
    is_set_off = not rest or (rest[0].is_word and bool(rest[0].lead))
    is_mark = word.type in _WORDS and number.type in _NUMBERS and ":" not in second.lead
    return (word.key, number.value) if is_mark and is_set_off else None


def _has_rolls(sentences: Sequence[Sentence]) -> bool:
    types = [word.type for sentence in sentences for word in sentence.words]
    return types.count("NUMBER") + types.count("CODE") > 3 and (
        types.count("EQUALS") != 1 or len(sentences) > 2
    )
