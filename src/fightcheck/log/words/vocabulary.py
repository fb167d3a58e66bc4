"""What words mean: players' general words from grammar/words.yaml, and a spec's own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

import yaml

from fightcheck.log.words.index import Pattern, index_of
from fightcheck.log.words.spelling import fold, is_one_slip
from fightcheck.resources import GRAMMAR
from fightcheck.rules.model import Attribute, Scalar, System

Role = Literal[
    "general", "kind", "counter", "loss", "again", "label", "attribute", "option", "term", "action"
]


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
    """Finds entries among folded words. Each of the `lists` has commas between its entries.

    `names` are the rolls' own names, which are known even with a slip of the finger.
    """

    def __init__(
        self,
        lists: Sequence[tuple[str, Meaning]],
        declined: bool,
        names: Mapping[str, Meaning] | None = None,
    ) -> None:
        self._index = index_of([entries for entries, _ in lists], declined)
        self._meanings, self._names = [meaning for _, meaning in lists], names or {}
        self.compounds = [Compound(p, self._meanings[at]) for p, at in self._index.compounds]
        self._fitting = lru_cache(maxsize=50_000)(self._find_fitting)
        self.done_with = lru_cache(maxsize=50_000)(self._find_done_with)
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
        found = tuple(meaning for meaning, word in self._attributes.items() if word[0] == key)
        return found if len(found) == 1 else ()

    @cached_property
    def _attributes(self) -> dict[Meaning, str]:
        """Each attribute with the first word that asks for it."""
        said = ((m, words[0]) for words in self._index.patterns for m in self._meant(words))
        return dict(reversed([(m, word) for m, word in said if m.role == "attribute"]))

    def _find_done_with(self, key: str) -> str | None:
        """The action whose entry `a + b` ends in this word, if no counter goes by it too."""
        matches = self.starting(key)
        if any(m.role in ("counter", "kind") for match in matches for m in match.meanings):
            return None
        words = {match.pattern for match in matches if len(match.pattern) == 1}
        ending = (one.meaning for one in self.compounds if not words.isdisjoint(one.pieces[-1]))
        return next((meaning.id for meaning in ending if meaning.role == "action"), None)

    @staticmethod
    def is_telling(match: Match) -> bool:
        """Whether an entry is an action's or a counter's, or a piece of an entry `a + b`."""
        return not match.meanings or any(m.role in ("action", "counter") for m in match.meanings)

    def _continues(self, pattern: tuple[str, ...], keys: Sequence[str], at: int) -> bool:
        if at + len(pattern) > len(keys):
            return False
        return all(pattern[i] in self._fitting(keys[at + i]) for i in range(1, len(pattern)))

    def _find_fitting(self, key: str) -> tuple[str, ...]:
        """The pattern words that a word fits: whole words, then stems from the longest."""
        stems = (f"{key[:length]}*" for length in range(min(len(key), 20), 0, -1))
        return tuple(w for form in (key, *stems) for w in self._index.spellings.get(form, ()))

    def _find_starting(self, key: str) -> tuple[Match, ...]:
        by_first = self._index.by_first_word
        patterns = (one for word in self._fitting(key) for one in by_first.get(word, ()))
        found = (Match(one, self._meant(one)) for one in patterns)
        return tuple(sorted(found, key=lambda match: -len(match.pattern)))

    def _meant(self, pattern: Pattern) -> tuple[Meaning, ...]:
        return tuple(dict.fromkeys(self._meanings[at] for at in self._index.patterns[pattern]))


@cache
def general() -> Vocabulary:
    source = (GRAMMAR / "words.yaml").read_text(encoding="utf-8")
    classes = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    lists = [
        (words, Meaning("general", name, value if isinstance(said, list) else None))
        for name, said in classes.items()
        for value, words in enumerate(said if isinstance(said, list) else [said])
    ]
    return Vocabulary(lists, declined=False)


@lru_cache(maxsize=16)
def of_systems(*systems: System) -> Vocabulary:
    lists = [
        (",".join(entry.replace(",", " ") for entry in words), meaning)
        for system in systems
        for words, meaning in _word_lists(system)
    ]
    kinds = (kind for system in systems for kind in system.rolls.values() if kind.words)
    names = {fold(kind.label.ru): Meaning("kind", kind.id) for kind in kinds}
    return Vocabulary(lists, declined=True, names=names)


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
