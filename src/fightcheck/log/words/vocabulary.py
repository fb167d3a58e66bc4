"""What words mean: players' general words from grammar/words.yaml, and a spec's own."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

import yaml

from fightcheck.log.words.spelling import cases_and_plurals, fold, is_one_slip
from fightcheck.resources import GRAMMAR
from fightcheck.rules.model import Attribute, Scalar, System

Role = Literal[
    "general", "kind", "counter", "loss", "again", "label", "attribute", "option", "term", "action"
]
_PATTERN_WORD = re.compile(r"[^\W_]+\*?")


class Meaning(NamedTuple):
    """`id` is a token type for a general word, and otherwise an id in the spec.

    `value` is a number word's number, or the value that the word gives an attribute or term.
    """

    role: Role
    id: str
    value: Scalar | None = None


class Compound(NamedTuple):
    """An entry `a + b`: its `pieces` must all stand in one clause, each in any of its forms."""

    pieces: tuple[frozenset[tuple[str, ...]], ...]
    meaning: Meaning


class Match(NamedTuple):
    pattern: tuple[str, ...]
    meanings: tuple[Meaning, ...]


class Vocabulary:
    """Finds entries among folded words. `forms` gives the spellings that a plain word has.

    `names` are the rolls' own names, which are known even with a slip of the finger.
    """

    def __init__(
        self,
        entries: Iterable[tuple[str, Meaning]],
        forms: Callable[[str], Iterable[str]],
        names: Mapping[str, Meaning] | None = None,
    ) -> None:
        self.compounds: list[Compound] = []
        meanings: dict[tuple[str, ...], list[Meaning]] = defaultdict(list)
        firsts: dict[Meaning, str] = {}
        for entry, meaning in entries:
            if meaning.role == "attribute":
                firsts.setdefault(meaning, fold(entry[:1]))
            pieces = [tuple(map(_pattern, piece.split("/"))) for piece in entry.split("+")]
            for pattern in chain(*pieces):
                meanings[pattern] += [meaning] if len(pieces) == 1 else []
            if len(pieces) > 1:
                self.compounds.append(Compound(tuple(map(frozenset, pieces)), meaning))
        meanings.pop((), None)
        self._initials: dict[str, list[Meaning]] = defaultdict(list)
        for meaning, letter in firsts.items():
            self._initials[letter].append(meaning)
        self._names = names or {}
        self._objects = {
            pattern: one.meaning.id
            for one in self.compounds
            for pattern in one.pieces[-1]
            if one.meaning.role == "action" and len(pattern) == 1
        }
        self._by_first: dict[str, list[Match]] = defaultdict(list)
        for pattern, found in meanings.items():
            self._by_first[pattern[0]].append(Match(pattern, tuple(dict.fromkeys(found))))
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for word in {word for pattern in meanings for word in pattern}:
            for form in [word] if word.endswith("*") else forms(word):
                self._spellings[form].append(word)
        self._fitting = lru_cache(maxsize=50_000)(self._find_fitting)
        self.misspelled = lru_cache(maxsize=5_000)(self._find_misspelled)
        self.starting = lru_cache(maxsize=50_000)(self._find_starting)

    def matches(self, keys: Sequence[str], at: int) -> list[Match]:
        """The entries that begin at a word, longest first."""
        return [
            match
            for match in self.starting(keys[at])
            if len(match.pattern) == 1 or self._continues(match.pattern, keys, at)
        ]

    def _find_misspelled(self, key: str) -> tuple[Meaning, ...]:
        """The roll whose name this is but for one letter: «зашита», «атка»."""
        near = (meaning for name, meaning in self._names.items() if is_one_slip(key, name))
        return tuple(near)[:1]

    def initial(self, key: str) -> tuple[Meaning, ...]:
        """The one attribute whose first word starts with this letter: the «э» of «э3»."""
        found = self._initials.get(key, [])
        return tuple(found) if len(found) == 1 else ()

    def done_with(self, key: str) -> str | None:
        """The action whose entry `a + b` ends in this word, if no counter goes by it too."""
        matches = self.starting(key)
        if any(
            meaning.role in ("counter", "kind") for match in matches for meaning in match.meanings
        ):
            return None
        return next((self._objects[m.pattern] for m in matches if m.pattern in self._objects), None)

    @staticmethod
    def may_declare(match: Match) -> bool:
        """Whether an entry is an action's, or a piece of an entry `a + b`."""
        return not match.meanings or any(meaning.role == "action" for meaning in match.meanings)

    def _continues(self, pattern: tuple[str, ...], keys: Sequence[str], at: int) -> bool:
        if at + len(pattern) > len(keys):
            return False
        return all(pattern[i] in self._fitting(keys[at + i]) for i in range(1, len(pattern)))

    def _find_fitting(self, key: str) -> tuple[str, ...]:
        """The pattern words that a word fits: whole words, then stems from the longest."""
        stems = (f"{key[:length]}*" for length in range(min(len(key), 20), 0, -1))
        return tuple(w for form in (key, *stems) for w in sorted(self._spellings.get(form, ())))

    def _find_starting(self, key: str) -> tuple[Match, ...]:
        found = (match for word in self._fitting(key) for match in self._by_first.get(word, ()))
        return tuple(sorted(found, key=lambda match: -len(match.pattern)))


def _pattern(phrase: str) -> tuple[str, ...]:
    return tuple(map(fold, _PATTERN_WORD.findall(phrase)))


@cache
def general() -> Vocabulary:
    source = (GRAMMAR / "words.yaml").read_text(encoding="utf-8")
    classes = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    entries = [
        (entry, Meaning("general", name, value if isinstance(lists, list) else None))
        for name, lists in classes.items()
        for value, words in enumerate(lists if isinstance(lists, list) else [lists])
        for entry in words.split(",")
    ]
    return Vocabulary(entries, forms=lambda word: [word])


@lru_cache(maxsize=16)
def of_systems(*systems: System) -> Vocabulary:
    entries = [
        (entry, meaning)
        for system in systems
        for words, meaning in _word_lists(system)
        for entry in words
    ]
    kinds = (kind for system in systems for kind in system.rolls.values() if kind.words)
    names = {fold(kind.label.ru): Meaning("kind", kind.id) for kind in kinds}
    return Vocabulary(entries, cases_and_plurals, names)


def options_named(keys: Sequence[str], system: System) -> dict[str, Scalar]:
    """«Рысь» and «Оруженосец 2» say what they are; «Рыжий Лис» is just a name."""
    words = [key for key in keys if not key.isdigit()]
    matches = of_systems(system).matches(words, 0) if words else []
    meanings = (m for match in matches if len(match.pattern) == len(words) for m in match.meanings)
    return {
        id_: value
        for role, id_, value in meanings
        if role == "option" and value is not None and system.attributes[id_].names
    }


def _word_lists(system: System) -> Iterator[tuple[Iterable[str], Meaning]]:
    for kind in system.rolls.values():
        yield kind.words, Meaning("kind", kind.id)
        for term in kind.bonus:
            yield term.words, Meaning("label", "allies" if "allies" in term.add.reads else "")
        if kind.again:
            yield kind.again.words, Meaning("again", kind.id)
    for counter in system.counters.values():
        yield counter.words, Meaning("counter", counter.id)
        yield counter.loss_words, Meaning("loss", counter.id)
    for action in system.actions.values():
        yield action.words, Meaning("action", action.id)
    for attribute in system.attributes.values():
        yield from _attribute_words(attribute, "attribute", "option")
    for attribute in system.terms.values():
        yield from _attribute_words(attribute, "term", "term")


def _attribute_words(
    attribute: Attribute, asking: Role, giving: Role
) -> Iterator[tuple[Iterable[str], Meaning]]:
    """Words either ask for a value («сила 4») or give one themselves («эльф», «верхом»)."""
    if attribute.type == "flag":
        yield attribute.words, Meaning(giving, attribute.id, True)
        yield attribute.words_against, Meaning(giving, attribute.id, False)
    else:
        yield attribute.words, Meaning(asking, attribute.id)
    for option in attribute.options.values():
        yield option.words, Meaning(giving, attribute.id, option.id)
