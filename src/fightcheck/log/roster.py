"""The fighters of one fight, and the spellings by which each may be named."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.record import Number
from fightcheck.log.scanner import Token, scan
from fightcheck.log.spelling import cases
from fightcheck.profile import Profile
from fightcheck.rules.model import Scalar
from fightcheck.span import Span

_SHORTEST = 3


@dataclass(slots=True)
class Fighter:
    """`side` is None until the thread tells it."""

    name: str
    span: Span
    side: int | None = None
    sheet: dict[str, Scalar] = field(default_factory=dict)
    bonuses: dict[str | None, Number] = field(default_factory=dict)


class Mention(NamedTuple):
    fighter: str
    length: int
    oblique: bool


@lru_cache(maxsize=4096)
def keys_of(name: str) -> tuple[str, ...]:
    return tuple(token.key for sentence in scan(name) for token in sentence)


class Roster:
    def __init__(self, profile: Profile) -> None:
        self.fighters: dict[str, Fighter] = {}
        self._profile = profile
        self._whole: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        self._single_words: dict[str, set[str]] = {}
        self._beginnings: dict[str, set[str]] = {}

    def __iter__(self) -> Iterator[Fighter]:
        return iter(self.fighters.values())

    def __len__(self) -> int:
        return len(self.fighters)

    def add(self, name: str, span: Span, side: int | None = None) -> Fighter:
        """Enters a fighter, under his profile name if this is an alias."""
        listed = listed_name(name, self._profile)
        name = listed or name
        if name not in self.fighters:
            if len(self.fighters) >= limits.FIGHTERS:
                raise InputError("log.too-many-fighters", limit=limits.FIGHTERS)
            self.fighters[name] = Fighter(name, span, side)
            for spelling in (name, *self._profile.aliases.get(name, ())):
                self._learn(keys_of(spelling), name)
        return self.fighters[name]

    def match(self, words: Sequence[Token], at: int) -> Mention | None:
        """The fighter named at a word: in full, or by a short form that fits nobody else."""
        word = words[at]
        if word.key in self._whole:
            found = [
                Mention(name, len(keys), any(w.key != k for w, k in zip(run, keys, strict=True)))
                for keys, name in self._whole[word.key]
                if len(run := words[at : at + len(keys)]) == len(keys)
                and all(w.key in cases(k) for w, k in zip(run, keys, strict=True))
            ]
            if found:
                return max(found, key=lambda mention: (mention.length, not mention.oblique))
        if word.type != "WORD" or len(fitting := self.shortened(word.key)) != 1:
            return None
        following = words[at + 1] if at + 1 < len(words) else None
        if word.text[0].isupper() or (following and following.type != "WORD"):
            (name,) = fitting
            oblique = word.key in self._single_words and word.key not in keys_of(name)
            return Mention(name, 1, oblique)
        return None

    def shortened(self, key: str) -> set[str]:
        """The fighters for whom a word may be short."""
        return self._single_words.get(key) or self._beginnings.get(key) or set()

    def named(self, name: str) -> str | None:
        """The fighter whom a whole name, such as a post's author, stands for."""
        words = [token for sentence in scan(name) for token in sentence]
        found = {m.fighter: m for at in range(len(words)) if (m := self.match(words, at))}
        if len(found) != 1:
            return None
        (mention,) = found.values()
        is_whole = mention.length >= min(len(words), len(keys_of(mention.fighter)))
        return mention.fighter if is_whole else None

    def foes(self, name: str) -> list[str]:
        side = self.fighters[name].side
        return [f.name for f in self if f.name != name and (side is None or f.side != side)]

    def only_foe(self, name: str | None) -> str | None:
        foes = self.foes(name) if name in self.fighters and name else []
        return foes[0] if len(foes) == 1 else None

    def _learn(self, keys: tuple[str, ...], name: str) -> None:
        if not keys:
            return
        for form in cases(keys[0]):
            self._whole.setdefault(form, []).append((keys, name))
        for key in keys:
            if len(keys) > 1 and len(key) >= _SHORTEST:
                for form in cases(key):
                    self._single_words.setdefault(form, set()).add(name)
        for length in range(_SHORTEST, min(len(keys[0]) - 1, 20)):
            self._beginnings.setdefault(keys[0][:length], set()).add(name)


def listed_name(name: str, profile: Profile) -> str | None:
    """The name under which the profile lists a fighter."""
    keys = keys_of(name)
    for listed in profile.sheets:
        if any(keys_of(other) == keys for other in (listed, *profile.aliases.get(listed, ()))):
            return listed
    return None
