"""Turns the words of a line-up into names in the nominative, by how the thread itself uses them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fightcheck.log.fights import Stretch
from fightcheck.log.lineup import Slot
from fightcheck.log.roster import Roster
from fightcheck.log.scanner import Token, scan
from fightcheck.log.spelling import cases, fold, guess_nominative, mend
from fightcheck.log.vocabulary import Vocabulary
from fightcheck.profile import Profile

_GOVERNING = frozenset(["VERSUS", "FOR", "AT", "OWNER", "WITH", "WIN", "FIGHT", "ROLL", "SCORE"])
_SURE = 1000
_SAMPLE = 200


def enter_line_ups(
    stretch: Stretch, roster: Roster, vocabulary: Vocabulary, profile: Profile
) -> None:
    """The fullest line-up gives the fighters and their order."""
    if not stretch.line_ups:
        return
    usage = Usage(stretch, vocabulary, profile)
    line_up = max(reversed(stretch.line_ups), key=lambda found: (len(found.slots), found.sure))
    names = [usage.name(slot) for slot in line_up.slots]
    for slot, name in zip(line_up.slots, names, strict=True):
        span = line_up.sentence.span(slot.words[0], slot.words[-1])
        roster.add(
            mend(" ".join(w.text for w in slot.words)) if names.count(name) > 1 else name,
            span,
            slot.side,
        )


class Usage:
    """How often each word stands where a nominative would, and how it is spelled there."""

    def __init__(self, stretch: Stretch, vocabulary: Vocabulary, profile: Profile) -> None:
        self._vocabulary = vocabulary
        self._counts: Counter[str] = Counter()
        self._spellings: dict[str, str] = {}
        headers = {id(line_up.sentence) for line_up in stretch.line_ups}
        sample = stretch.sentences[:_SAMPLE]
        for sentence in sample:
            if id(sentence) not in headers:
                self._count(sentence.words[:40], 2)
        for line_up in stretch.line_ups:
            for slot in line_up.slots:
                self._count(() if slot.declined else slot.words, 0)
        authors = {sentence.author for sentence in sample if sentence.author}
        for name in (*sorted(authors), *profile.sheets):
            for words in scan(name):
                self._count(words, _SURE if name in authors else 1)

    def name(self, slot: Slot) -> str:
        words = self._without_rank(slot.words)
        nominatives = [self._nominative(word, slot.declined) for word in words]
        return mend(" ".join(nominatives))

    def _count(self, words: Iterable[Token], weight: int) -> None:
        governed = False
        for word in words:
            if word.is_word and not (governed and not word.lead):
                self._counts[word.key] += weight
                known = self._spellings.get(word.key)
                if known is None or (word.text.istitle() and not known.istitle()):
                    self._spellings[word.key] = word.text
            governed = word.type in _GOVERNING

    def _candidates(self, word: Token) -> list[str]:
        initial = word.key[0]
        return [key for key in self._counts if key[0] == initial and word.key in cases(key)]

    def _nominative(self, word: Token, declined: bool) -> str:
        candidates = self._candidates(word)
        if not candidates:
            return self._listed(word) or (guess_nominative(word.text) if declined else word.text)
        key = max(candidates, key=lambda key: (self._counts[key], key != word.key))
        roots = [other for other in candidates if other != key and key not in cases(other)]
        if key == word.key and declined and not roots and len(candidates) > 1:
            key = max((c for c in candidates if c != key), key=self._counts.__getitem__)
        return _in_header_letters(self._spellings[key], word.text)

    def _listed(self, word: Token) -> str | None:
        """The spec's own spelling of a creature or rank."""
        for match in self._vocabulary.matches([word.key], 0):
            if match.meanings and not match.pattern[0].endswith("*"):
                return _in_header_letters(match.pattern[0], word.text)
        return None

    def _without_rank(self, words: Sequence[Token]) -> Sequence[Token]:
        """«Воитель Тень» is Тень, unless the thread goes on calling her so."""
        keys = [word.key for word in words]
        for at in range(len(words)):
            found = [m for m in self._vocabulary.matches(keys, at) if m.meanings]
            if not found or not any(meaning.role == "option" for meaning in found[0].meanings):
                continue
            end = at + len(found[0].pattern)
            rest = [*words[:at], *words[end:]]
            if not any(word.is_word for word in rest) or (at and end < len(words)):
                return words
            weakest = min(self._use(word) for word in words[at:end])
            is_small = words[at].text.islower() and rest[0].text[0].isupper()
            if is_small or 2 * weakest < self._use(rest[0]):
                return rest
            return words
        used = [word for word in words if self._use(word) or not word.text.islower()]
        return used if used and all(word.is_word for word in words) else words

    def _use(self, word: Token) -> int:
        return sum(self._counts[key] for key in self._candidates(word))


def _in_header_letters(spelling: str, header: str) -> str:
    """Takes capitals and ё from the header, for a name typed in haste elsewhere."""
    if header.isupper():
        return spelling
    same = 0
    while same < min(len(spelling), len(header)) and fold(spelling[: same + 1]) == fold(
        header[: same + 1]
    ):
        same += 1
    if "ё" in spelling.lower():
        same = 0
    name = header[:same] + spelling[same:].lower()
    return name[0].upper() + name[1:] if header[0].isupper() else name
