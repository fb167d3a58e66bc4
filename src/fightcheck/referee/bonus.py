"""The bonus that is due on a roll, and the likely reason for another one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from fightcheck.engine import Ask
from fightcheck.log.record import Modifier, Record, WrittenRoll
from fightcheck.messages import Message, Text
from fightcheck.referee.faults import Fault
from fightcheck.rules.model import BonusTerm

Gap = tuple[str, ...]
"""The terms that a sheet leaves unknown, by their expressions. Rolls with one gap share a base."""
Bases = Mapping[tuple[str, Gap], int]
"""For a fighter and a gap, what the thread shows those terms to come to."""

_MOST_OPTIONAL = 4
_MOST_IN_FORCE = 100


class Bonus(NamedTuple):
    terms: Sequence[tuple[BonusTerm, int | None]]
    modifiers: Sequence[Modifier]
    gap: Gap
    base: int | None
    known: int
    """The sum of the known terms and the modifiers."""

    @property
    def due(self) -> int | None:
        return None if self.base is None else self.base + self.known

    def with_modifiers(self, modifiers: Sequence[Modifier]) -> "Bonus":
        return self._replace(
            modifiers=modifiers, known=self.known + sum(m.amount for m in modifiers)
        )


def bonus_of(ask: Ask, bases: Bases) -> Bonus:
    terms, known = ask.bonus(), 0
    gap: Gap = ()
    for term, value in terms:
        if value is None:
            gap += (term.add.source,)
        else:
            known += value
    return Bonus(terms, (), gap, bases.get((ask.actor.name, gap)) if gap else 0, known)


class Blame(NamedTuple):
    """Why a bonus is off. `marks` tell whether another wrong bonus may be the same slip."""

    cause: Message | Text | None
    rules: Sequence[str | None]
    """Of the wrong term or, where that cannot be told, of each that it may be, likeliest first."""
    marks: frozenset[object]

    def lay_on(self, fault: Fault) -> None:
        fault.cause, fault.slip, fault.rule = self.cause, self.marks, self.rules[0]
        fault.also_rules = tuple(filter(None, self.rules[1:]))


def blame(ask: Ask, bonus: Bonus, excess: int, addends: Sequence[int] = ()) -> Blame:
    """`addends` are the numbers that the bonus was written as."""
    suspects = [term.rule for term in _suspects(ask, bonus, addends)]
    causes = list(_possible_causes(ask, bonus, excess))
    if not causes:
        return Blame(None, suspects or [ask.kind.rule], frozenset([excess, None]))
    marks = frozenset([excess, *(cause.say("en") for cause, _ in causes)])
    likely = [each for each in causes if each[1] in [*suspects, None]] or causes
    return Blame(likely[0][0], [rule for _, rule in likely], marks)


def _suspects(ask: Ask, bonus: Bonus, addends: Sequence[int]) -> list[BonusTerm]:
    """The terms that are not written as they are due, those that the situation adds first."""
    left, suspects = list(addends) if len(addends) > 1 else [], []
    for term, value in bonus.terms:
        due = bonus.base if value is None else value
        if due in left:
            left.remove(due)
        elif due or value is None:
            suspects.append(term)
    applied = [term for term, value in bonus.terms if value != 0]
    idle = [term for term in ask.kind.bonus if term not in applied]
    if left and not suspects:
        return [term for term in idle if term.add.run(ask.actor) in left] or idle
    suspects.sort(key=lambda term: not _is_situational(ask, term))
    return suspects or [term for term, _ in bonus.terms]


def _possible_causes(
    ask: Ask, bonus: Bonus, excess: int
) -> Iterator[tuple[Message | Text, str | None]]:
    """Each slip in one term that would put the bonus off by this much, likeliest first."""
    known = [(term, value) for term, value in bonus.terms if value is not None]
    forgotten = [term for term, value in known if value == -excess]
    for term in forgotten:
        if _is_situational(ask, term):
            yield Message("referee.forgotten", term=term.label), term.rule
    for modifier in bonus.modifiers:
        if modifier.amount == -excess:
            yield Message("referee.forgotten", term=modifier.reason), None
    for term, value in known:
        for slip in term.slips:
            if slip.gives.run(ask.actor) == value + excess:
                yield slip.text, term.rule
    for term in forgotten:
        yield Message("referee.forgotten", term=term.label), term.rule
    for term, amount in bonus.terms:
        if excess == (bonus.base if amount is None else amount):
            yield Message("referee.counted_twice", term=term.label), term.rule


def reads_history(ask: Ask) -> bool:
    """Whether earlier rounds can have moved this roll's bonus."""
    counters = ask.actor.counters
    return any(not term.add.reads.isdisjoint(counters) for term in ask.kind.bonus)


def _is_situational(ask: Ask, term: BonusTerm) -> bool:
    return term.when is not None or term.add.reads.isdisjoint(ask.actor.sheet)


def _is_meant(modifier: Modifier, fighter: str, kind: str) -> bool:
    return modifier.fighter in (None, fighter) and kind in (modifier.kinds or [kind])


class Modifiers:
    """Finds the stated modifiers that bear on a roll."""

    def __init__(self, record: Record) -> None:
        stated = [
            entry
            for entry in record.entries
            if isinstance(entry, Modifier) and (entry.by_master or record.system.modifiers)
        ]
        self._stated = sorted(stated, key=lambda modifier: modifier.span)
        self._starts: dict[tuple[str, str | None], list[int]] = {}
        for roll in record.rolls if self._stated else ():
            self._starts.setdefault((roll.fighter, roll.kind), []).append(roll.span.start)

    def __bool__(self) -> bool:
        return bool(self._stated)

    def choices(self, ask: Ask, roll: WrittenRoll) -> Iterator[Sequence[Modifier]]:
        """The sets that may apply, likeliest first. Some are optional, as the thread is unclear."""
        required, optional = [], []
        end = bisect_right(self._stated, roll.span.end, key=lambda modifier: modifier.span.start)
        for modifier in self._stated[max(end - _MOST_IN_FORCE, 0) : end] if ask.kind.bonus else ():
            meant = _is_meant(modifier, roll.fighter, ask.kind.id)
            if modifier.lasts == "roll":
                if meant and roll.span.start <= modifier.span.start:
                    optional.append(modifier)
            elif meant:
                if modifier.lasts == "fight" or self._is_next(roll, modifier):
                    required.append(modifier)
                elif modifier.lasts == "unsaid":
                    optional.append(modifier)
        optional = optional[-_MOST_OPTIONAL:]
        standing = {modifier.amount for modifier in required}
        yield required + [m for m in optional if m.lasts == "roll" and m.amount not in standing]
        for size in range(len(optional) + 1) if optional else ():
            for some in combinations(optional, size):
                yield required + list(some)

    def in_force(self, ask: Ask) -> list[Modifier]:
        """Those that will bear on this roll, which is yet to be made."""
        name, kind = ask.actor.name, ask.kind.id
        last = max(self._starts.get((name, kind)) or self._starts.get((name, None)) or [-1])
        return [
            modifier
            for modifier in self._stated[-_MOST_IN_FORCE:]
            if ask.kind.bonus and modifier.lasts != "roll" and _is_meant(modifier, name, kind)
            if modifier.lasts == "fight" or modifier.span.start > last
        ]

    def _is_next(self, roll: WrittenRoll, modifier: Modifier) -> bool:
        starts = self._starts.get((roll.fighter, roll.kind), [])
        return bisect_left(starts, roll.span.start) <= bisect_left(starts, modifier.span.start)
