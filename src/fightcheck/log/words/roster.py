"""The fighters of one fight, and the spellings by which each may be named."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.record import Number
from fightcheck.log.words.names import whole_key
from fightcheck.log.words.scanner import Token, words_of
from fightcheck.log.words.spelling import cases
from fightcheck.profile import Profile
from fightcheck.rules.model import Scalar
from fightcheck.span import Span

_SHORTEST = 3
_REACH = 40
_LONGEST_SHORT_FORM = 20


@dataclass(slots=True)
class Member:
    """`side` is None until the thread tells it."""

    name: str
    span: Span
    side: int | None = None
    sheet: dict[str, Scalar] = field(default_factory=dict)
    is_common_noun: bool = False
    """The thread writes his name in lower case, so it says what he is: «против лиса»."""
    bonuses: dict[str | None, Number] = field(default_factory=dict)
    guessed: set[str] = field(default_factory=set)
    """The lines of his sheet that were only picked out of other words."""


class Mention(NamedTuple):
    """`length` words of a sentence, from word `at`, that name a fighter."""

    fighter: str
    at: int
    length: int
    oblique: bool


@lru_cache(maxsize=4096)
def keys_of(name: str) -> tuple[str, ...]:
    return tuple(token.key for token in words_of(name))


class Roster:
    def __init__(self, profile: Profile) -> None:
        self.fighters: dict[str, Member] = {}
        self._profile = profile
        self._whole: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        self._short: dict[str, set[str]] = {}

    def __iter__(self) -> Iterator[Member]:
        return iter(self.fighters.values())

    def __len__(self) -> int:
        return len(self.fighters)

    def add(
        self, name: str, span: Span, side: int | None = None, synonyms: Sequence[str] = ()
    ) -> None:
        """Enters a fighter, under his name in the profile if it lists him."""
        name = self.listed(name) or name
        if name in self.fighters:
            return
        if len(self.fighters) >= limits.FIGHTERS:
            raise InputError("log.too-many-fighters", limit=limits.FIGHTERS)
        self.fighters[name] = Member(name, span, side)
        for spelling in (name, *self._profile.aliases.get(name, ()), *synonyms):
            self.learn_alias(spelling, name)

    def learn_alias(self, spelling: str, name: str) -> None:
        if name in self.fighters and (keys := keys_of(spelling)):
            self._learn(keys, name)
            self.learn_whole(spelling, name)

    def learn_whole(self, spelling: str, name: str) -> None:
        """Takes a spelling that is found as one word, such as his author's name, for his."""
        key = whole_key(spelling)
        self._whole.setdefault(key, [((key,), name)])

    def mentions(self, words: Sequence[Token]) -> tuple[Mention, ...]:
        """The fighters named in a sentence: in full, or by a short form that fits nobody else."""
        found = [
            self._in_full(words, at) or self._in_short(words, at)
            for at, word in enumerate(words)
            if word.key in self._whole or word.key in self._short
        ]
        return tuple(filter(None, found))

    def named(self, name: str) -> str | None:
        """The fighter whom a whole name, such as a post's author, stands for."""
        words = words_of(name)
        mentions = self.mentions(words)
        if not mentions or any(other.fighter != mentions[0].fighter for other in mentions[1:]):
            return next((m.fighter for m in mentions if m.length == len(words)), None)
        fighter, _, length, oblique = mentions[0]
        is_whole = length >= min(len(words), len(keys_of(fighter)))
        return fighter if is_whole and not oblique else None

    def _in_full(self, words: Sequence[Token], at: int) -> Mention | None:
        spellings = self._whole.get(words[at].key, ())
        if spellings and not spellings[1:] and spellings[0][0] == (words[at].key,):
            return Mention(spellings[0][1], at, 1, words[at].oblique)
        found = []
        for keys, name in spellings:
            written = tuple([word.key for word in words[at : at + len(keys)]])
            if written == keys or declines(keys, written):
                found.append(Mention(name, at, len(keys), oblique=written != keys))
        return max(found, key=lambda m: (m.length, not m.oblique)) if found else None

    def _in_short(self, words: Sequence[Token], at: int) -> Mention | None:
        word = words[at]
        fitting = self._short.get(word.key, ())
        is_before_story = at + 1 == len(words) or words[at + 1].type == "WORD"
        if len(word.key) == 1:
            is_unnamed = self._whole.keys().isdisjoint(other.key for other in words[:_REACH])
            is_initial = (
                len(fitting) == 1 and word.text.isupper() and is_unnamed and _leads_roll(words, at)
            )
            return Mention(next(iter(fitting)), at, 1, oblique=False) if is_initial else None
        is_free = word.type == "WORD" or (at > 0 and word.text.istitle() and not word.lead)
        if len(fitting) != 1 or not is_free or (word.text.islower() and is_before_story):
            return None
        (name,) = fitting
        return Mention(name, at, 1, not any(key.startswith(word.key) for key in keys_of(name)))

    def _learn(self, keys: tuple[str, ...], name: str) -> None:
        first = keys[0]
        for form in cases(first):
            self._whole.setdefault(form, []).append((keys, name))
        lengths = range(_SHORTEST, min(len(first) - 1, _LONGEST_SHORT_FORM))
        words = [key for key in keys if len(keys) > 1 and len(key) >= _SHORTEST]
        for form in (
            *(first[:n] for n in (1, *lengths)),
            *(f for key in words for f in cases(key)),
        ):
            self._short.setdefault(form, set()).add(name)

    def listed(self, name: str) -> str | None:
        """The profile's fighter who has this name or alias."""
        keys, profile = keys_of(name), self._profile
        for listed in profile.sheets:
            if any(keys_of(other) == keys for other in (listed, *profile.aliases.get(listed, ()))):
                return listed
        return None


def _leads_roll(words: Sequence[Token], at: int) -> bool:
    """«Т 7+3=10» and «Т: 10» open with an initial, while «К 7 прибавим 3» does not."""
    following = words[at + 1 : at + 3]
    is_sum = [word.type for word in following] == ["NUMBER", "SIGNED"]
    is_labelled = bool(following) and ":" in following[0].lead
    return is_sum or is_labelled


def declines(nominative: Sequence[str], keys: Sequence[str]) -> bool:
    """Whether folded words are a name in some case."""
    pairs = zip(nominative, keys, strict=False)
    return len(nominative) == len(keys) and all(key in cases(word) for word, key in pairs)
