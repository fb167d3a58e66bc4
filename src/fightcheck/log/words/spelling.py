"""Russian words as players spell them: letter case, dots, look-alike letters and case endings."""

import re
from functools import cache, lru_cache
from itertools import takewhile

from fightcheck.log.words.data import grammar_data, pattern

_LATIN = re.compile("[a-zë]")
_SHORTEST_SLIP = 4


def fold(word: str) -> str:
    """The spelling by which words are compared."""
    word = word.casefold()
    if _LATIN.search(word) and is_russian(word):
        word = word.upper().translate(_lookalikes()).casefold().translate(_lookalikes())
    return word.replace(*dotted())


@lru_cache(maxsize=1024)
def mend(name: str) -> str:
    """A name as it is shown: stray Latin letters made Cyrillic, and a capital in front."""
    name = " ".join(w.translate(_lookalikes()) if is_russian(w) else w for w in name.split())
    if name.isupper() and len(name) > 3:
        return name.title()
    return name[:1].upper() + name[1:] if is_russian(name[:1]) or name.isalpha() else name


def is_russian(text: str) -> bool:
    return bool(pattern("russian").search(text))


@cache
def dotted() -> tuple[str, str]:
    """The letter whose dots are often left off, and the same without them."""
    letter, plain = grammar_data("tokens")["typed_for"]["dotted"]
    return letter, plain


@cache
def _lookalikes() -> dict[int, int]:
    return str.maketrans(*grammar_data("tokens")["typed_for"]["latin"])


@lru_cache(maxsize=8192)
def cases(word: str) -> frozenset[str]:
    """A folded nominative in every case of the singular."""
    return _declined(word, "singular")


@lru_cache(maxsize=1024)
def cases_and_plurals(word: str) -> frozenset[str]:
    return cases(word) | _declined(word, "plural")


def cases_beside(oblique: str) -> frozenset[str]:
    """The other cases of a folded word that is not in the nominative."""
    return cases(guess_nominative(oblique))


def is_one_slip(typed: str, word: str) -> bool:
    """Whether one letter is wrong, missing, spare or swapped with the next, in a long word."""
    if min(len(typed), len(word) - 1) < _SHORTEST_SLIP or typed[0] != word[0]:
        return False
    at = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(typed, word, strict=False)))
    a, b = typed[at:], word[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1:2] + b[:1] + b[2:]


def ends_as(kind: str, word: str) -> bool:
    """Whether a word has one of the endings listed under `kind` in grammar/endings.yaml."""
    return word.lower().endswith(_endings(kind))


@cache
def _endings(kind: str) -> tuple[str, ...]:
    return tuple(ending.strip("-") for ending in grammar_data("endings")[kind].split())


def guess_nominative(oblique: str) -> str:
    for ending, nominative in grammar_data("endings")["nominative"].items():
        shortest_stem = 1 if len(nominative) > 1 else 2
        if oblique.lower().endswith(ending) and len(oblique) >= len(ending) + shortest_stem:
            guess: str = oblique[: -len(ending)] + nominative
            lost = "" if pattern("vowel").search(guess) else _endings("lost_vowel")[0]
            return guess[:-1] + lost + guess[-1]
    return oblique


def _declined(word: str, number: str) -> frozenset[str]:
    table = grammar_data("endings")[number]
    if len(word) < 2 or word.isdigit() or (len(word) == 2 and pattern("vowel").match(word[1])):
        return frozenset([word])
    ending = next(ending for ending in table if word.endswith(ending))
    stems = [word.removesuffix(ending)]
    if fleeting := pattern("fleeting").fullmatch(word):
        stems += [fleeting[1] + glide + fleeting[2] for glide in _endings("glides")]
    return frozenset([word, *(s + e.strip("-") for s in stems for e in table[ending].split())])
