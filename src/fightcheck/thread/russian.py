"""How much a text looks like Russian, to tell single-byte encodings apart.

Read in the wrong one, Russian turns into other Cyrillic letters in the opposite case. That shows
in rare letters, in pairs that the language avoids, and in capitals within words.
"""

import re
from collections import Counter
from math import log

_PER_THOUSAND = {
    "о": 110, "е": 85, "а": 80, "и": 74, "н": 67, "т": 63, "с": 55, "р": 47, "в": 45, "л": 44,
    "к": 35, "м": 32, "д": 30, "п": 28, "у": 26, "я": 20, "ы": 19, "ь": 17, "г": 17, "з": 16,
    "б": 16, "ч": 14, "й": 12, "х": 10, "ж": 9, "ш": 7, "ю": 6, "ц": 5, "щ": 4, "э": 3, "ф": 3,
    "ё": 3, "ъ": 0.4,
}  # fmt: skip
_PUNCTUATION = dict.fromkeys("«»—–…№“”„’•\xa0", 10)
_WEIGHTS = {char: log(share) for char, share in (_PER_THOUSAND | _PUNCTUATION).items()}
_FOREIGN = -4.0
_ODDITY = -4.0

_VOWEL = "[аеёиоуыэюя]"
_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
_ODD_SPELLING = re.compile(
    rf"""
      \b[ьъый] | (?:{_VOWEL}|[ьъй])[ьъы] | (?:{_CONSONANT}|[ьъ])[йэ] | ъ(?![еёюя])
    | [жшчщкгх]ы | [жшчщцкгх][яю] | [кгхц]ь | й[аиуэюя] | ь[аулр] | [жшщцчф][бгджзпсфхцчщ]
    | {_CONSONANT}{{4}} | {_VOWEL}{{3}} | \b{_CONSONANT}{{3}}\b
    | \b(?![свз]){_CONSONANT}{{3}} | \b[лмнр][бвджзкпстфхцчшщ] | [бвдзмпфж]ю(?!т) | [лмнр]р
    | [аеиоуыя][аиэ] | {_CONSONANT}[гпфх]\b
    """,
    re.VERBOSE,
)
_ODD_CASE = re.compile("[а-яё][А-ЯЁ]")


def likelihood(text: str) -> float:
    """A score that only means something beside that of another reading of the same bytes."""
    lower = text.lower()
    letters = sum(
        _WEIGHTS.get(char, _FOREIGN) * count
        for char, count in Counter(lower).items()
        if not char.isascii()
    )
    return letters + _ODDITY * (len(_ODD_SPELLING.findall(lower)) + len(_ODD_CASE.findall(text)))
