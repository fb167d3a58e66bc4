"""What each name of a spec can come to in any fight."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from math import inf

from fightcheck import limits
from fightcheck.engine.rolls import MAX_REROLLS
from fightcheck.oracle.lint import survey
from fightcheck.oracle.lint.estimator import Estimator
from fightcheck.oracle.lint.possible import ANYTHING, FLAG, NONE, Possible, union
from fightcheck.rules.model import Attribute, Counter, Expression, RollKind, System

_ZERO = Possible.of([0])
_NATURAL = Possible.between(0, inf)
_BUILT_IN = {
    "true": Possible.of([1]),
    "false": _ZERO,
    "none": NONE,
    "round": _NATURAL,
    "sides": _NATURAL,
    "position": Possible.between(1, inf),
}


class Ranges:
    """Without `from_sheets`, counters start as the spec says, not as a sheet might."""

    def __init__(self, system: System, from_sheets: bool = True) -> None:
        self._system, self._from_sheets = system, from_sheets
        self._steps = steps = survey.steps(system)
        self._voided = {kind for step in steps for kind in step.void}
        self.made = frozenset(kind for step in steps for kind in step.roll) | self._voided
        """The rolls that some step makes, or sets to 0."""
        bindings: dict[str, list[Expression]] = {}
        for step in steps:
            for name, expression in step.let.items():
                bindings.setdefault(name, []).append(expression)
        self._known: dict[str, Possible] = {
            **_BUILT_IN,
            **dict.fromkeys(system.actions, FLAG),
            **{k: Possible.of(v.readings) for k, v in system.rulings.items()},
            **{k: _attribute(v) for k, v in {**system.terms, **system.attributes}.items()},
        }
        self._pending: dict[str, Callable[[], Possible]] = {
            **{k: partial(self._any_of, v) for k, v in bindings.items() if k not in _LOCAL},
            **{k: partial(self._counter, v) for k, v in system.counters.items()},
            **{k: partial(self._total, v) for k, v in system.rolls.items()},
        }
        self.anywhere = self.estimator(self.made)

    def estimator(self, made: Collection[str], local: Mapping[str, Possible] = {}) -> Estimator:
        """For a place where only these rolls can have been made."""
        unmade = dict.fromkeys(self._system.rolls.keys() - made, NONE)
        given = {**unmade, **local}
        return Estimator(self._system, lambda name: given.get(name) or self._name(name), self._part)

    def of_throw(self, kind: RollKind) -> dict[str, Possible]:
        """The names that a roll's `again` and bonus may use. Its total has no bonus yet."""
        rerolls = Possible.between(0, MAX_REROLLS)
        return {"face": self._part(kind, "face"), "rerolls": rerolls, kind.id: ANYTHING}

    def _name(self, name: str) -> Possible:
        """A name that depends on itself is, while it is being worked out, anything."""
        if work_out := self._pending.pop(name, None):
            try:
                self._known[name] = work_out()
            except RecursionError:
                return ANYTHING
        return self._known.get(name, ANYTHING)

    def _any_of(self, expressions: list[Expression]) -> Possible:
        return union(map(self.anywhere.of, expressions))

    def _counter(self, counter: Counter) -> Possible:
        effects = [e for step in self._steps for e in step.effects if e.counter == counter.id]
        start = self.anywhere.of(counter.start)
        # While starting values are worked out, the counters that have none yet are 0.
        starts_read = any(counter.id in each.start.reads for each in self._system.counters.values())
        values = start | _ZERO if start.none or starts_read else start
        if self._from_sheets and not counter.hidden:
            values |= _NATURAL
        values |= self._any_of([effect.value for effect in effects if not effect.adds])
        gains = self._any_of([effect.value for effect in effects if effect.adds])
        if gains.high > 0:
            values |= Possible.between(values.low, inf)
        if gains.low < 0:
            values |= Possible.between(-inf, values.high)
        return values.or_none(False)

    def _total(self, kind: RollKind) -> Possible:
        total = face = self._part(kind, "face").or_none(False)
        if kind.again:
            total = face | Possible.between(
                min(face.low, face.low * (MAX_REROLLS + 1)),
                max(face.high, face.high * (MAX_REROLLS + 1)),
            )
        for term in kind.bonus:
            amount = self.estimator(self.made, self.of_throw(kind)).of(term.add)
            if not amount.known or self._system.modifiers:  # The thread may then say anything.
                amount = ANYTHING
            total = total.combined("+", amount | _ZERO if term.when or amount.none else amount)
        for sign, bound in (("max", kind.at_least), ("min", kind.at_most)):
            total = total if bound is None else total.combined(sign, Possible.of([bound]))
        return (total | _ZERO if kind.id in self._voided else total).or_none()

    def _part(self, kind: RollKind, part: str) -> Possible:
        if part == "rerolls":
            return Possible.between(0, MAX_REROLLS if kind.again else 0, none=True)
        if part == "dice" or (part == "face" and kind.keep):
            return ANYTHING
        sides = self._size(kind.sides, limits.SIDES, kind.any_sides)
        dice = self._size(kind.dice, limits.DICE) if part == "face" else Possible.of([1])
        return Possible.between(dice.low * kind.lowest, dice.high * sides.high, none=True)

    def _size(self, size: Expression, most: int, any_size: bool = False) -> Possible:
        if any_size or not size.reads.isdisjoint(self._system.rolls):
            return Possible.between(1, most)
        given = self.anywhere.of(size)
        return Possible.between(
            1 if given.none else max(1, min(given.low, most)), max(1, given.high)
        )


_LOCAL = ("it", "face", "dice", "rerolls", "amount")
"""Names that the interpreter gives values to as well as a `let` may."""


def _attribute(attribute: Attribute) -> Possible:
    if attribute.type == "number":
        values = Possible.between(-inf if attribute.minimum is None else attribute.minimum, inf)
    else:
        values = Possible.of(attribute.options) if attribute.options else FLAG
    return values.or_none(attribute.default is None)
