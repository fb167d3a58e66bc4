"""A set of values that holds all that an expression can come to, and perhaps more."""

import operator
from collections.abc import Callable, Iterable, Mapping
from math import inf, isnan
from typing import Any, NamedTuple

_MOST_LISTED = 64
_EXACT_BELOW = 10**8
"""Beyond this the interpreter may cap a number, so nothing is claimed of it."""

Operation = Callable[[Any, Any], Any]

_OPERATIONS: Mapping[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda a, b: a * b if a and b else 0,
    "//": lambda a, b: a // b if b else None,
    "%": lambda a, b: a % b if b else None,
    "min": min,
    "max": max,
}


class Possible(NamedTuple):
    """The values `listed`, or if they are too many, all from `low` to `high`; and maybe `none`.

    Texts have no bounds, so the unbounded set also stands for any text, list or fighter.
    """

    low: float
    high: float
    listed: frozenset[Any] | None
    none: bool

    @classmethod
    def of(cls, values: Iterable[Any]) -> "Possible":
        given = frozenset(values)
        known, none = given - {None}, None in given
        if any(isinstance(value, str) for value in known):
            return cls(-inf, inf, known, none)
        low, high = min(known, default=inf), max(known, default=-inf)
        if len(known) > _MOST_LISTED or low < -_EXACT_BELOW or high > _EXACT_BELOW:
            return cls.between(low, high, none)
        return cls(low, high, known, none)

    @classmethod
    def between(cls, low: float, high: float, none: bool = False) -> "Possible":
        if low > high:
            return cls(inf, -inf, frozenset(), none)
        low = -inf if low < -_EXACT_BELOW else min(low, _EXACT_BELOW)
        high = inf if high > _EXACT_BELOW else max(high, -_EXACT_BELOW)
        few = high - low < _MOST_LISTED
        return cls(low, high, frozenset(range(int(low), int(high) + 1)) if few else None, none)

    @property
    def known(self) -> bool:
        """Whether it can be anything but `none`."""
        return self.listed is None or bool(self.listed)

    @property
    def empty(self) -> bool:
        return not (self.known or self.none)

    def or_none(self, none: bool = True) -> "Possible":
        return self._replace(none=none)

    def __or__(self, other: "Possible") -> "Possible":
        none = self.none or other.none
        if self.listed is not None and other.listed is not None:
            return Possible.of(self.listed | other.listed).or_none(none)
        return Possible.between(min(self.low, other.low), max(self.high, other.high), none)

    def __and__(self, other: "Possible") -> "Possible":
        none = self.none and other.none
        for one, another in ((self, other), (other, self)):
            if one.listed is not None:
                return Possible.of(filter(another._holds, one.listed)).or_none(none)
        return Possible.between(max(self.low, other.low), min(self.high, other.high), none)

    def without(self, *values: object) -> "Possible":
        none = self.none and None not in values
        if self.listed is not None:
            return Possible.of(self.listed.difference(values)).or_none(none)
        return Possible.between(
            self.low + (self.low in values), self.high - (self.high in values), none
        )

    def false(self) -> "Possible":
        if self.listed is None:
            return self & Possible.of([0, None])
        return Possible.of(value for value in self.listed if not value).or_none(self.none)

    def unlike(self, other: "Possible") -> "Possible":
        """What is left if it differs from the other, which tells only if that has one value."""
        if other.listed is None or len(other.listed) + other.none != 1:
            return self
        return self.without(*other.listed or [None])

    def that_is(self, sign: str, other: "Possible") -> "Possible":
        """The numbers that stand in this order to some number of the other."""
        if not other.known:
            return NOTHING
        strict = "=" not in sign
        if "<" in sign:
            return self & Possible.between(-inf, other.high - strict)
        return self & Possible.between(other.low + strict, inf)

    def combined(self, sign: str, other: "Possible") -> "Possible":
        """The results of an operation on numbers."""
        apply, none = _OPERATIONS[sign], self.none or other.none
        if not (self.known and other.known):
            return NOTHING.or_none(none)
        if self.listed is not None and other.listed is not None:
            results = Possible.of({apply(a, b) for a in self.listed for b in other.listed})
            return results.or_none(none or results.none)
        if sign == "%" and other.low > 0:
            return Possible.between(0, other.high - 1, none)
        if sign == "//" and 0 < other.low == other.high:
            low, high = (x if abs(x) == inf else x // other.low for x in (self.low, self.high))
            return Possible.between(low, high, none)
        if sign in ("%", "//"):
            return ANYTHING
        corners = [apply(a, b) for a in (self.low, self.high) for b in (other.low, other.high)]
        corners = [corner for corner in corners if not isnan(corner)]
        return Possible.between(min(corners), max(corners), none)

    def _holds(self, value: Any) -> bool:
        if self.listed is not None:
            return value in self.listed
        return isinstance(value, str) or self.low <= value <= self.high


ANYTHING = Possible.between(-inf, inf, none=True)
NOTHING = Possible.of([])
NONE = Possible.of([None])
FLAG = Possible.of([0, 1])


def union(sets: Iterable[Possible]) -> Possible:
    whole = NOTHING
    for each in sets:
        whole |= each
    return whole
