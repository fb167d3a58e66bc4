"""Evaluates an expression on sets of values, to learn what it can never come to.

It errs one way only: the set that it gives may be too large, but never too small.
"""

from collections.abc import Callable, Mapping
from functools import reduce
from math import inf

from fightcheck.oracle import outline
from fightcheck.oracle.lint.possible import ANYTHING, FLAG, NONE, Possible, union
from fightcheck.rules.model import Expression, RollKind, Row, System
from fightcheck.rules.syntax import Syntax

Facts = Mapping[Syntax, Possible]
"""What the conditions passed so far say of pieces of syntax."""
Branches = tuple[Facts | None, Facts | None]
"""The facts if a condition holds, and if it does not. None where that cannot be."""

_CONDITIONS = ("either", "both", "negate", "compare", "among", "not_among")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_ZERO = Possible.of([0])


class Estimator:
    def __init__(
        self,
        system: System,
        name: Callable[[str], Possible],
        part_of_roll: Callable[[RollKind, str], Possible],
    ) -> None:
        self._system, self._named, self._part_of_roll = system, name, part_of_roll
        self._values: dict[str, Possible] = {}

    def of(self, expression: Expression) -> Possible:
        """A bare name that reads nothing is a constant, or a default that the spec left out."""
        tree = outline.syntax(expression)
        if tree[0] == "name" and not expression.reads:
            return Possible.of([expression.run(None)])
        return self.value(tree, {})

    def value(self, tree: Syntax, facts: Facts) -> Possible:
        if tree in facts:
            return facts[tree]
        if tree[0] in _CONDITIONS:
            holds, fails = self.branches(tree, facts)
            return Possible.of([1] * (holds is not None) + [0] * (fails is not None))
        estimate = getattr(self, f"_{tree[0]}", None)
        return estimate(facts, *tree[1:]) if estimate else ANYTHING

    def branches(self, tree: Syntax, facts: Facts | None) -> Branches:
        if facts is None:
            return None, None
        match tree:
            case "negate", condition:
                return self.branches(condition, facts)[::-1]
            case "both", left, right:
                holds, fails = self.branches(left, facts)
                holds, fails_later = self.branches(right, holds)
                return holds, _common(fails, fails_later)
            case "either", left, right:
                holds, fails = self.branches(left, facts)
                holds_later, fails = self.branches(right, fails)
                return _common(holds, holds_later), fails
            case "compare", left, sign, right:
                return self._comparison(facts, left, sign, right)
            case "among", item, items:
                return self._membership(facts, item, items)
            case "not_among", item, items:
                return self._membership(facts, item, items)[::-1]
        value = self.value(tree, facts)
        return _with(facts, {tree: value.without(0, None)}), _with(facts, {tree: value.false()})

    def _comparison(self, facts: Facts, left: Syntax, sign: str, right: Syntax) -> Branches:
        a, b = self.value(left, facts), self.value(right, facts)
        if sign in ("==", "!="):
            equal = _with(facts, {left: a & b, right: a & b})
            unequal = _with(facts, {left: a.unlike(b), right: b.unlike(a)})
            return (equal, unequal) if sign == "==" else (unequal, equal)

        def ordered(sign: str) -> dict[Syntax, Possible]:
            return {left: a.that_is(sign, b), right: b.that_is(_MIRRORED[sign], a)}

        # An order also fails when either number is `none`.
        fails = _with(facts, ordered(_NEGATED[sign]))
        for side, value in ((left, a), (right, b)):
            fails = _common(fails, _with(facts, {side: value & NONE}))
        return _with(facts, ordered(sign)), fails

    def _membership(self, facts: Facts, item: Syntax, items: Syntax) -> Branches:
        if items[0] != "items":
            return facts, facts
        value, members = self.value(item, facts), [self.value(t, facts) for t in items[1:]]
        outside = reduce(Possible.unlike, members, value)
        return _with(facts, {item: value & union(members)}), _with(facts, {item: outside})

    # One method for each rule of grammar/rules.lark of which anything can be said.

    def _number(self, _: Facts, digits: str) -> Possible:
        return Possible.of([int(digits)])

    def _string(self, _: Facts, quoted: str) -> Possible:
        return Possible.of([quoted[1:-1]])

    def _name(self, _: Facts, name: str) -> Possible:
        if name not in self._system.values:
            return self._named(name)
        if name not in self._values:
            self._values[name] = self.of(self._system.values[name])
        return self._values[name]

    def _field(self, facts: Facts, owner: Syntax, name: str) -> Possible:
        """Other fighters' names can come to the same as his own, but no fact of his holds."""
        subject = owner[-1] if owner[0] in ("name", "field") else ""
        if subject == "foe":
            return self._name({}, name).or_none()
        if subject in self._system.rolls:
            made = self.value(owner, facts).known
            return self._part_of_roll(self._system.rolls[subject], name) if made else NONE
        attribute = {**self._system.terms, **self._system.attributes}.get(subject)
        if attribute is None:
            return ANYTHING
        chosen = self.value(owner, facts)
        options = [o for o in attribute.options.values() if (chosen & Possible.of([o.id])).known]
        return Possible.of([option.traits.get(name) for option in options] + [None] * chosen.none)

    def _lookup(self, facts: Facts, name: str, key: Syntax) -> Possible:
        keys, rows = self.value(key, facts), self._system.tables[name].rows
        return Possible.of(row.value for row in rows if (keys & keys_of(row)).known).or_none()

    def _choice(self, facts: Facts, then: Syntax, condition: Syntax, otherwise: Syntax) -> Possible:
        ways = zip((then, otherwise), self.branches(condition, facts), strict=True)
        return union(self.value(tree, given) for tree, given in ways if given is not None)

    def _arithmetic(self, facts: Facts, left: Syntax, sign: str, right: Syntax) -> Possible:
        return self.value(left, facts).combined(sign.replace("−", "-"), self.value(right, facts))

    def _minus(self, facts: Facts, _: str, tree: Syntax) -> Possible:
        return _ZERO.combined("-", self.value(tree, facts))

    def _plus(self, facts: Facts, _: str, tree: Syntax) -> Possible:
        return self.value(tree, facts)

    def _call(self, facts: Facts, name: str, *trees: Syntax) -> Possible:
        match name, len(trees):
            case "abs", _:
                value = self.value(trees[0], facts)
                return (value | _ZERO.combined("-", value)) & Possible.between(0, inf, none=True)
            case "first", _:
                values = [self.value(tree, facts) for tree in trees]
                return union(values).or_none(all(value.none for value in values))
            case "min" | "max", count if count > 1:
                values = [self.value(tree, facts) for tree in trees]
                return reduce(lambda a, b: a.combined(name, b), values)
            case "best" | "worst", 2:
                return self.value(trees[1], {}).or_none()
            case "any", 2:
                return _ZERO if self.branches(trees[1], {})[0] is None else FLAG
            case "rolled", _:
                return FLAG if self.value(trees[0], {}).known else _ZERO
            case "any" | "all" | "posted" | "ever", _:
                return FLAG
            case "count", _:
                return Possible.between(0, inf)
        return ANYTHING


def keys_of(row: Row) -> Possible:
    return Possible.between(
        -inf if row.low is None else row.low, inf if row.high is None else row.high
    )


def _with(facts: Facts, more: Facts) -> Facts | None:
    return None if any(value.empty for value in more.values()) else {**facts, **more}


def _common(one: Facts | None, other: Facts | None) -> Facts | None:
    """What is known when either set of facts may be the true one."""
    if one is None or other is None:
        return other if one is None else one
    return {tree: one[tree] | other[tree] for tree in one.keys() & other.keys()}
