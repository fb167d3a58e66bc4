"""Russian words as players spell them: letter case, ё, look-alike letters and case endings."""

import re
from functools import lru_cache
from itertools import takewhile

_LOOKALIKES = str.maketrans("ABCEHKMOPTXYaceopxykë", "АВСЕНКМОРТХУасеорхукё")
_FOLDED_LOOKALIKES = str.maketrans("abcehkmoptxyëё", "авсенкмортхуее")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_VOWEL = re.compile("[аеёиоуыэюя]", re.IGNORECASE)
_FLEETING = re.compile("(.+)[ое]([бвгклмнрстхц]ь?)")

# A nominative ending and the endings of its other cases. The first that fits is taken.
_SINGULAR = {
    "ый": "ого ому ым ом",
    "ий": "ого его ому ему им ом ем ия ию ием ии ьего ьему ьим",
    "ой": "ого ому ым им ом оя ою оем ое",
    "ая": "ой ей ую аи ае аю аей",
    "яя": "ей юю",
    "ое": "ого ому ым им ом",
    "ее": "его ему им ем",
    "ые": "ых ым ыми",
    "мя": "мени менем",
    "а": "ы и е у ой ей ою",
    "я": "и е ю ей",
    "ь": "я ю ем е и ью",
    "й": "я ю ем е",
    "о": "а у ом е",
    "е": "а я у ю ем и",
    "ы": "- ам ами ах ов",
    "и": "- ам ами ах ей ов",
    "": "а у ом ем е ым",
}
_PLURAL = {
    "ый": "ые ых ыми ая ое ую ой",
    "ий": "ие их ими ая яя ое ее ую ой ей",
    "ая": "ые ие ых их ыми ими",
    "ое": "ые ие ых их ыми ими ая ую ой",
    "ее": "ие их ими яя юю ей",
    "ие": "ий иям иями иях",
    "а": "- ам ами ах",
    "я": "й ь ям ями ях",
    "ь": "ей ям ями ях",
    "о": "и ов ам ами ах",
    "": "ы и ов ев ей ам ами ах s",
}
# The likeliest nominative of an oblique form, for a name that the thread never gives as a subject.
_FROM_OBLIQUE = {
    **{f"{letter}ого": f"{letter}ий" for letter in "кгх"},
    **{f"{letter}и": f"{letter}а" for letter in "кгхжшчщ"},
    **{f"{letter}и": f"{letter}я" for letter in "аейоуь"},
    **{f"{letter}ка": f"{letter}ок" for letter in "бвджзмнпрстчшщ"},
    **{"ого": "ый", "его": "ий", "ой": "ая", "ей": "яя", "ии": "ия", "ия": "ий", "ая": "ай"},
    **{"етра": "етер", "ьва": "ев", "орня": "орень", "емня": "емень", "амня": "амень"},
    **{"ому": "ый", "ом": "", "ем": "ь", "ью": "ь", "ю": "ь", "у": "", "е": "а"},
    **{"гтя": "готь", "ька": "ёк", "ца": "ец", "ы": "а", "и": "ь", "я": "ь", "а": ""},
}
_ADJECTIVE_ENDINGS = (
    *("ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ую", "юю", "ого", "его", "ому", "ему"),
    *("ым", "им", "ье", "ья", "ей", "кие"),
)
_SHORTEST_SLIP = 4
_PREPOSITIONS = frozenset(
    {"в", "во", "для", "за", "из", "к", "ко", "на", "над"}
    | {"о", "об", "от", "по", "под", "против", "с", "со", "у"}
)


def fold(word: str) -> str:
    """The spelling by which words are compared."""
    word = word.casefold()
    return word.translate(_FOLDED_LOOKALIKES) if _CYRILLIC.search(word) else word


def mend(name: str) -> str:
    """A name as it is shown: stray Latin letters made Cyrillic, and a capital in front."""
    words = [w.translate(_LOOKALIKES) if _CYRILLIC.search(w) else w for w in name.split()]
    name = " ".join(words)
    if name.isupper() and len(name) > 3:
        return name.title()
    return name[:1].upper() + name[1:] if _CYRILLIC.match(name) or name.isalpha() else name


@lru_cache(maxsize=8192)
def cases(word: str) -> frozenset[str]:
    """A folded nominative in every case of the singular."""
    return _declined(word, _SINGULAR)


@lru_cache(maxsize=1024)
def cases_and_plurals(word: str) -> frozenset[str]:
    return cases(word) | _declined(word, _PLURAL)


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


def is_adjective(key: str) -> bool:
    return key.endswith(_ADJECTIVE_ENDINGS)


def is_active(key: str) -> bool:
    """Whether a word ends as a verb does that takes an object: «ранит», but not «ранен»."""
    return key.endswith(("ит", "ят", "ет", "ил", "ила", "или", "ал", "ала", "аю", "ню"))


def is_first_person(key: str) -> bool:
    """«Юзаю», «беру» and «сдаюсь», but not «рану» or «среднюю»."""
    return key.endswith(("аю", "яю", "ую", "лю", "еру", "жу", "чу", "жму", "юсь", "усь"))


def is_instrumental(name: str) -> bool:
    return fold(name).endswith(("ом", "ем", "ым", "им", "ой", "ей", "ью", "ою"))


def is_receiving(name: str) -> bool:
    """Whether an oblique name is in a case that only one who is given or done something takes."""
    return fold(name).endswith(("у", "ю", "е", "ам", "ям")) and not is_instrumental(name)


def is_preposition(key: str) -> bool:
    return key in _PREPOSITIONS


def guess_nominative(oblique: str) -> str:
    for ending, nominative in _FROM_OBLIQUE.items():
        shortest_stem = 1 if len(nominative) > 1 else 2
        if oblique.lower().endswith(ending) and len(oblique) >= len(ending) + shortest_stem:
            guess = oblique[: -len(ending)] + nominative
            return guess if _VOWEL.search(guess) else f"{guess[:-1]}о{guess[-1]}"
    return oblique


def _declined(word: str, table: dict[str, str]) -> frozenset[str]:
    if len(word) < 3 or word.isdigit():
        return frozenset([word])
    ending = next(ending for ending in table if word.endswith(ending))
    stems = [word.removesuffix(ending)]
    if ending in ("", "ь") and (fleeting := _FLEETING.fullmatch(word)):
        before, after = fleeting[1], fleeting[2].removesuffix("ь")
        stems += [before + glide + after for glide in ("", "ь", "й")]
    return frozenset([word, *(s + e.strip("-") for s in stems for e in table[ending].split())])
