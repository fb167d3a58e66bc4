"""A fight's record as players type it, in words that a check reads back.

It is always in Russian: that is the language of the specs' `words`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fightcheck.messages import say
from fightcheck.rules.model import Action, Attribute, Counter, RollKind, Scalar, System, Words

_WHOLE_RUSSIAN_WORDS = re.compile("[а-яё ]+", re.IGNORECASE)
_PLURAL_ENDINGS = ("ы", "ые", "ята", "ата")


class RollNumbers(NamedTuple):
    """The numbers of a roll. `throws` are its first faces, then those of each re-roll."""

    kind: RollKind
    throws: Sequence[tuple[int, ...]]
    bonus: int
    total: int
    target: str | None = None

    @property
    def is_added_up(self) -> bool:
        """Whether its faces are summed, rather than compared or picked from."""
        return not (self.kind.any_sides or self.kind.keep)

    @property
    def subtotal(self) -> int:
        """The first throw with the bonus. It is the total, unless more happens to the roll."""
        is_bounded = self.total in (self.kind.at_least, self.kind.at_most)
        if len(self.throws) > 1 or is_bounded:
            return sum(self.throws[0]) + self.bonus
        return self.total


class CounterChange(NamedTuple):
    """A round moved a counter of this fighter, or of his side."""

    fighter: str
    counter: Counter
    amount: int


class CounterValues(NamedTuple):
    """A counter's values, by fighter; for a side's counter, by its first fighter."""

    counter: Counter
    values: Mapping[str, int]


def phrase(key: str, /, **arguments: object) -> str:
    return say(f"notation.{key}", "ru", **arguments)


def typed(system: System, roll: RollNumbers) -> str:
    """A roll as a sum: «Атака 16+3=19», or «10+3=13, переброс 7, итого 20»."""
    return " ".join(filter(None, [purpose(system, roll.kind, roll.target), _numbers(roll)]))


def purpose(system: System, kind: RollKind, target: str | None = None) -> str:
    """What a roll is for. A system's only roll needs no name."""
    name = spoken(kind.label.ru, kind.words) if len(system.rolls) > 1 else None
    return " ".join(filter(None, [name, target and phrase("target", name=target)]))


def declaration(action: Action) -> str | None:
    label = action.label.ru
    return spoken(label, action.words, or_else=phrase("uses", what=label))


def sheet_line(attribute: Attribute, value: Scalar) -> str | None:
    """A line of a sheet, or a term: «эльф», «верхом», «сила 4»."""
    option = attribute.options.get(value)
    if option and option.words:
        return spoken(option.label.ru, option.words)
    label = attribute.label.ru[:1].lower() + attribute.label.ru[1:]
    if attribute.type == "flag":
        return spoken(label, attribute.words) if value else spoken("", attribute.words_against)
    ends_in_its_word = any(_covers(entry, label.rpartition(" ")[2]) for entry in attribute.words)
    name = label if ends_in_its_word else spoken("", attribute.words)
    return name and f"{name} {value}"


def outcome(system: System, changes: Sequence[CounterChange]) -> list[str]:
    """Who took the round, and what it did to the other counters."""
    scored = [change for change in changes if change.counter.id == system.score]
    lines = [phrase("tie")] if system.score and not scored else []
    for change in changes:
        name, counter, amount = change
        if scored == [change] and amount == 1:
            lines.append(phrase("takes_round", name=name, count=number_of([name])))
        elif what := name_of(counter):
            lines.append(phrase("change", name=name, what=what, amount=amount))
    return lines


def standings(system: System, standings: Iterable[CounterValues]) -> list[str]:
    lines = []
    for counter, values in standings:
        if counter.id == system.score and len(values) == 2:
            lines.append(phrase("score", values=":".join(map(str, values.values()))))
        elif what := name_of(counter):
            pairs = [f"{name} — {value}" for name, value in values.items()]
            lines.append(phrase("standing", what=capitalised(what), values=pairs))
    return lines


def result(winners: Sequence[str]) -> str:
    if not winners:
        return phrase("no_winner")
    return phrase("wins_fight", names=listed(winners), count=number_of(winners))


def name_of(counter: Counter) -> str | None:
    return spoken(counter.label.ru, counter.words)


def spoken(label: str, words: Words, or_else: str = "") -> str | None:
    """A name for a thing that its `words` cover: its label if they do, else one of them."""
    for text in (label, or_else):
        if any(_covers(entry, text) for entry in words):
            return text
    return next(filter(_WHOLE_RUSSIAN_WORDS.fullmatch, words), None)


def listed(items: Sequence[object]) -> str:
    """Commas between the items, and «и» before the last: «а, б и в»."""
    *first, last = items
    return phrase("and", first=first, last=last) if first else str(last)


def number_of(names: Sequence[str]) -> int:
    """The grammatical number of a subject: 2 for several names, and for one such as «Крысы»."""
    return 2 if len(names) > 1 or names[0].split()[0].endswith(_PLURAL_ENDINGS) else 1


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _numbers(roll: RollNumbers) -> str:
    if not roll.throws:
        return phrase("total", total=roll.total)
    first, *rerolls = roll.throws
    if roll.is_added_up:
        added = "+".join(map(str, first)) + (f"{roll.bonus:+}" if roll.kind.bonus else "")
        parts = [added if added.isdigit() else f"{added}={roll.subtotal}"]
    else:
        parts = [listed(first), *([phrase("bonus", bonus=roll.bonus)] if roll.bonus else [])]
    parts += [phrase("reroll", faces=listed(faces)) for faces in rerolls]
    if rerolls or roll.kind.keep or roll.subtotal != roll.total:
        parts.append(phrase("total", total=roll.total))
    return ", ".join(parts)


def _covers(entry: str, text: str) -> bool:
    """Whether the text has a choice from each piece of an entry, give or take last letters."""
    said = text.casefold().split()

    def has(choice: str) -> bool:
        stems = [word[:-1] or word for word in choice.split()]
        return all(any(word.startswith(stem) for word in said) for stem in stems)

    return all(any(map(has, piece.split("/"))) for piece in entry.casefold().split("+"))
