"""Entries of `words` that can never match, and those that the reader cannot tell apart."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import of_systems
from fightcheck.messages import Message
from fightcheck.oracle.lint.flaw import Flaw, Place
from fightcheck.rules.model import Attribute, Scalar, System, Words

_RIVALS = {
    "kind": ("kind",),
    "action": ("action",),
    "result": ("result",),
    "attribute": ("attribute", "option"),
    "option": ("attribute", "option"),
    "term": ("term",),
    "loss": ("counter", "loss"),
}
"""For each role of a word, those that may stand in the same place. Counters may share a word."""


class _Listed(NamedTuple):
    """A list of words, and what the reader should take them for."""

    place: Place
    words: Words
    role: str = ""
    id: str = ""
    value: Scalar | None = None


def word_flaws(system: System) -> Iterator[Flaw]:
    told: set[frozenset[object]] = set()
    for listed in _lists(system):
        for entry in listed.words:
            if cause := _why_never(entry):
                yield Flaw("words", listed.place, Message(cause, entry=entry))
                continue
            for rival in _rivals(system, listed, entry):
                if (pair := frozenset([rival, listed[2:]])) not in told:
                    told.add(pair)
                    _, name, value = rival
                    other = name if value is None else f"{name}: {value}".lower()
                    message = Message("lint.shared_word", entry=entry, other=other)
                    yield Flaw("words", listed.place, message)


def _why_never(entry: str) -> str | None:
    if re.search(r"\*\w|(?<!\w)\*", entry):
        return "lint.misplaced_star"
    has_letters = (any(map(_is_spoken, choice)) for choice in re.split("[+/]", entry))
    return None if all(has_letters) else "lint.no_letters"


def _is_spoken(character: str) -> bool:
    return character.isalpha() or character in "%$" or unicodedata.category(character) == "So"


def _rivals(system: System, listed: _Listed, entry: str) -> Iterator[tuple[str, str, object]]:
    """What else the reader takes this very entry for. An entry `a + b` is read last, and apart."""
    keys = [fold(word) for word in re.findall(r"[^\W_]+", entry)]
    if not keys or re.search("[+/]", entry):
        return
    for match in of_systems(system).matches(keys, 0):
        is_stem = match.pattern[-1].endswith("*")
        if len(match.pattern) == len(keys) and is_stem == entry.endswith("*"):
            found = ((each.role, each.id, each.value) for each in match.meanings)
            rivals = _RIVALS.get(listed.role, ())
            yield from (each for each in found if each[0] in rivals and each != listed[2:])
            if is_stem:  # The longest stem comes first, and wins.
                return


def _lists(system: System) -> Iterator[_Listed]:
    for name, kind in system.rolls.items():
        yield _Listed(("rolls", name, "words"), kind.words, "kind", name)
        for index, term in enumerate(kind.bonus):
            yield _Listed(("rolls", name, "bonus", index, "words"), term.words)
        yield _Listed(("rolls", name, "again", "words"), kind.again.words if kind.again else ())
    for name, counter in system.counters.items():
        yield _Listed(("counters", name, "words"), counter.words)
        yield _Listed(("counters", name, "loss_words"), counter.loss_words, "loss", name)
    for name, action in system.actions.items():
        yield _Listed(("actions", name, "words"), action.words, "action", name)
    for name, result in system.results.items():
        yield _Listed(("results", name, "words"), result.words, "result", name)
    for attribute in system.attributes.values():
        yield from _of_attribute("attributes", attribute, "attribute", "option")
    for attribute in system.terms.values():
        yield from _of_attribute("terms", attribute, "term", "term")
    yield _Listed(("master",), system.master)
    yield from (_Listed(("outcomes", name), words) for name, words in system.outcomes.items())


def _of_attribute(section: str, line: Attribute, asking: str, giving: str) -> Iterator[_Listed]:
    place = (section, line.id)
    if line.type == "flag":
        yield _Listed((*place, "words"), line.words, giving, line.id, True)
        yield _Listed((*place, "words_against"), line.words_against, giving, line.id, False)
    else:
        yield _Listed((*place, "words"), line.words, asking, line.id)
    for key, option in line.options.items():
        yield _Listed((*place, "options", str(key), "words"), option.words, giving, line.id, key)
