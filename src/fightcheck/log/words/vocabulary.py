"""What words mean: players' general words from grammar/words.yaml, and a spec's own."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache, cached_property, lru_cache
from operator import contains
from typing import Literal, NamedTuple

from fightcheck.log.words.data import grammar_data
from fightcheck.log.words.index import STEM, Pattern, index_of
from fightcheck.log.words.spelling import fold, is_one_slip
from fightcheck.rules.model import Attribute, Counter, Scalar, System, nested

Role = Literal[
    "general", "kind", "counter", "loss", "again", "label", "attribute", "option", "term", "action",
    "story", "result", "master",
]  # fmt: skip


class Meaning(NamedTuple):
    """What a word stands for, and its `terminal` in the grammar.

    `id` is a general word's type, and otherwise an id in the spec. `value` is a number word's
    number, or the value that the word gives an attribute or term.
    """

    role: Role
    id: str
    terminal: str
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

    `systems` are those whose words these are, and none for the general words.
    """

    def __init__(self, lists: Sequence[tuple[str, Meaning]], *systems: System) -> None:
        self._index = index_of([entries for entries, _ in lists], declined=bool(systems))
        self._meanings, self._systems = [meaning for _, meaning in lists], systems
        self.signs = self._index.signs
        self.hurts = {m.id for words, m in lists if words and m.terminal == "COUNTER"}
        self.sides = max((sides for one in systems for _, sides in one.dice), default=0)
        self.has_targets = any(meaning.terminal == "TARGET" for meaning in self._meanings)
        self.compounds = [Compound(p, self._meanings[at]) for p, at in self._index.compounds]
        self.pieces = {one for whole in self.compounds for piece in whole.pieces for one in piece}
        self._stems = self._index.stems
        self.fitting = lru_cache(maxsize=50_000)(self._find_fitting)
        self._opened_by = lru_cache(maxsize=50_000)(self._find_opened_by)
        self.make_compound = lru_cache(maxsize=5_000)(self._find_make_compound)
        self.done_with = lru_cache(maxsize=50_000)(self._find_done_with)
        self.misspelled = lru_cache(maxsize=5_000)(self._find_misspelled)
        self.starting = lru_cache(maxsize=50_000)(self._find_starting)

    def matches(self, keys: Sequence[str], at: int) -> Sequence[Match]:
        """The entries that begin at a word, longest first."""
        starting = self.starting(keys[at])
        if not starting or len(starting[0].pattern) == 1:
            return starting
        return [*self.phrases(keys, at), *(one for one in starting if len(one.pattern) == 1)]

    def phrases(self, keys: Sequence[str], at: int) -> list[Match]:
        """Only those of several words."""
        opened = self._opened_by(keys[at], keys[at + 1]) if at + 1 < len(keys) else ()
        return [one for one in opened if self.stands_at(one.pattern, keys, at)] if opened else []

    def stands_at(self, pattern: Pattern, keys: Sequence[str], at: int) -> bool:
        """Whether an entry begins at a word."""
        fitting = map(self.fitting, keys[at : at + len(pattern)])
        return 0 <= at <= len(keys) - len(pattern) and all(map(contains, fitting, pattern))

    def _find_opened_by(self, first: str, second: str) -> tuple[Match, ...]:
        if not (starting := self.starting(first)) or not (fitting := self.fitting(second)):
            return ()
        return tuple([one for one in starting if one.pattern[1:] and one.pattern[1] in fitting])

    def patterns_of(self, terminals: Set[str]) -> set[Pattern]:
        wanted = {at for at, meaning in enumerate(self._meanings) if meaning.terminal in terminals}
        return {one for one, own in self._index.patterns.items() if not wanted.isdisjoint(own)}

    def terminals(self, pattern: Pattern) -> set[str]:
        return {meaning.terminal for meaning in self._meant(pattern)}

    def forms_of(self, words: Set[str]) -> list[str]:
        """The spellings in which these words of its entries are matched."""
        return [form for form, own in self._index.spellings.items() if not words.isdisjoint(own)]

    def _find_misspelled(self, key: str) -> tuple[Meaning, ...]:
        """The roll whose name this is but for one letter: «зашита», «атка»."""
        kinds = (kind for system in self._systems for kind in system.rolls.values() if kind.words)
        near = (kind for kind in kinds if is_one_slip(key, fold(kind.label.ru)))
        return tuple(Meaning("kind", kind.id, "KIND") for kind in near)[:1]

    def initial(self, key: str) -> tuple[Meaning, ...]:
        """The one attribute whose first word starts with this letter: the «э» of «э3»."""
        found = tuple(meaning for meaning, word in self._attributes.items() if word[0] == key)
        return found if len(found) == 1 else ()

    @cached_property
    def _attributes(self) -> dict[Meaning, str]:
        """Each attribute with the first word that asks for it."""
        said = ((m, words[0]) for words in self._index.patterns for m in self._meant(words))
        return dict(reversed([(m, word) for m, word in said if m.role == "attribute"]))

    def _find_make_compound(self, pieces: frozenset[Pattern]) -> bool:
        """Whether these are all the pieces of some entry `a + b`."""
        return any(not any(map(pieces.isdisjoint, whole.pieces)) for whole in self.compounds)

    def _find_done_with(self, key: str) -> str | None:
        """The answer to a blow whose entry `a + b` ends in this word, if no counter shares it."""
        matches = self.starting(key)
        if not matches or any(
            m.role in ("counter", "kind") for one in matches for m in one.meanings
        ):
            return None
        words = {match.pattern for match in matches if len(match.pattern) == 1}
        ending = (one.meaning for one in self.compounds if not words.isdisjoint(one.pieces[-1]))
        actions = (action for system in self._systems for action in system.actions.values())
        answers = {action.id for action in actions if action.timing == "answer"}
        return next((m.id for m in ending if m.role == "action" and m.id in answers), None)

    def _find_fitting(self, key: str) -> tuple[str, ...]:
        """The pattern words that a word fits: whole words, then stems from the longest."""
        stems = self._stems.get(key[:STEM], self._stems[""])
        whole = self._index.spellings.get(key, ())
        if not key.startswith(stems):
            return tuple(whole)
        return (*whole, *(f"{stem}*" for stem in stems if key.startswith(stem)))

    def _find_starting(self, key: str) -> tuple[Match, ...]:
        by_first, fitting = self._index.by_first_word, self._find_fitting(key)
        if not fitting:
            return ()
        patterns = (one for word in fitting for one in by_first.get(word, ()))
        found = (Match(one, self._meant(one)) for one in patterns)
        return tuple(sorted(found, key=lambda match: -len(match.pattern)))

    def _meant(self, pattern: Pattern) -> tuple[Meaning, ...]:
        return tuple(dict.fromkeys(self._meanings[at] for at in self._index.patterns[pattern]))


@cache
def general() -> Vocabulary:
    lists = [
        (words, Meaning("general", type_, name, value if isinstance(said, list) else None))
        for type_, group in grammar_data("words").items()
        for name, said in (group if isinstance(group, dict) else {type_: group}).items()
        for value, words in enumerate(said if isinstance(said, list) else [said])
    ]
    return Vocabulary(lists)


@lru_cache(maxsize=16)
def of_systems(*systems: System) -> Vocabulary:
    lists = [
        (",".join(entry.replace(",", " ") for entry in words), meaning)
        for system in systems
        for words, meaning in _word_lists(system)
    ]
    return Vocabulary(lists, *systems)


def options_named(keys: Sequence[str], system: System) -> dict[str, Scalar]:
    """«Рысь» and «Оруженосец 2» say what they are; «Рыжий Лис» is just a name."""
    words = [key for key in keys if not key.isdigit()]
    matches = of_systems(system).matches(words, 0) if words else []
    meanings = (m for match in matches if len(match.pattern) == len(words) for m in match.meanings)
    return {
        id_: value
        for role, id_, _, value in meanings
        if role == "option" and value is not None and system.attributes[id_].names
    }


def _word_lists(system: System) -> Iterator[tuple[Iterable[str], Meaning]]:
    for kind in system.rolls.values():
        yield kind.words, Meaning("kind", kind.id, "KIND")
        for term in kind.bonus:
            yield term.words, Meaning("label", "allies" * ("allies" in term.add.reads), "LABEL")
        if kind.again:
            yield kind.again.words, Meaning("again", kind.id, "AGAIN")
    for counter in system.counters.values():
        terminal = "POINT" if counter.id == system.score else "COUNTER"
        yield counter.words, Meaning("counter", counter.id, terminal)
        yield counter.loss_words, Meaning("loss", counter.id, "COUNTER")
        if may_fall(counter):
            yield counter.words, Meaning("counter", counter.id, "STOCK")
    for action in system.actions.values():
        yield action.words, Meaning("action", action.id, "ACTION")
    for attribute in system.attributes.values():
        yield from _attribute_words(attribute, ("attribute", "TRAIT"), ("option", "OPTION"))
        if _is_target(attribute, system):
            yield attribute.words, Meaning("attribute", attribute.id, "TARGET")
    for attribute in system.terms.values():
        yield from _attribute_words(attribute, ("term", "TERM"), ("term", "FLAG_TERM"))
    for outcome, words in system.outcomes.items():
        yield words, Meaning("story", outcome, outcome.upper())
    for result in system.results.values():
        yield result.words, Meaning("result", result.id, "OUTCOME")
    yield system.master, Meaning("master", "", "MASTER")


def _attribute_words(
    attribute: Attribute, asking: tuple[Role, str], giving: tuple[Role, str]
) -> Iterator[tuple[Iterable[str], Meaning]]:
    """Words either ask for a value («сила 4») or give one themselves («эльф», «верхом»)."""
    role, terminal = giving
    if attribute.type == "flag":
        yield attribute.words, Meaning(role, attribute.id, terminal, True)
        yield attribute.words_against, Meaning(role, attribute.id, terminal, False)
    else:
        yield attribute.words, Meaning(asking[0], attribute.id, asking[1])
    for option in attribute.options.values():
        yield option.words, Meaning(role, attribute.id, terminal, option.id)


def may_fall(counter: Counter) -> bool:
    """Whether it is a stock that blows use up, like hit points."""
    return bool(counter.loss_words) or counter.start.source != "0"


def _is_target(attribute: Attribute, system: System) -> bool:
    """Whether the rules compare a sheet's number with a roll, rather than add it to one."""
    steps = nested([*system.opening, *system.round])
    conditions = (one for step in steps for one in (step.when, *step.let.values()) if one)
    return attribute.type == "number" and any(
        attribute.id in one.reads and not one.reads.isdisjoint(system.rolls)
        for one in (*system.values.values(), *conditions)
    )
