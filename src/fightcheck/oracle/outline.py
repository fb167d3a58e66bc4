"""Looks into a spec without playing it: which expressions its parts hold, and their syntax."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fightcheck.rules.model import Expression, RollKind, Step, System, nested
from fightcheck.rules.syntax import Syntax, parse


@lru_cache(maxsize=4096)
def syntax(expression: Expression) -> Syntax:
    return parse(expression.source)


def pieces(tree: Syntax) -> Iterator[Syntax]:
    """This piece of syntax, and all that are inside it."""
    yield tree
    for part in tree:
        if not isinstance(part, str):
            yield from pieces(part)


def fields(trees: Iterable[Syntax]) -> set[str]:
    """The names that follow a dot in these pieces."""
    return {tree[2] for tree in trees if tree[0] == "field"}


def of_steps(system: System, steps: Iterable[Step]) -> Iterator[Expression]:
    """All that bears on what these steps do. Notices do nothing, so they are left out."""
    for step in nested(steps):
        yield from filter(None, [step.when, *step.let.values()])
        yield from (effect.value for effect in step.effects)
        for kind in step.roll:
            yield from of_roll(system.rolls[kind])


def of_roll(kind: RollKind) -> Iterator[Expression]:
    yield from (kind.dice, kind.sides, *of_throws(kind), *of_bonus(kind))


def of_bonus(kind: RollKind) -> Iterator[Expression]:
    for term in kind.bonus:
        yield from filter(None, [term.when, term.add])


def of_throws(kind: RollKind) -> Iterator[Expression]:
    """What turns the faces of a roll into its value."""
    yield from filter(None, [kind.keep, kind.again and kind.again.when])


def of_play(system: System) -> list[Expression]:
    """All that can bear on a fight in which nothing is declared, with the values that it names."""
    found = [
        *of_steps(system, system.opening + system.round),
        *(end.when for end in system.ends),
        *(counter.start for counter in system.counters.values() if counter.lasts_round),
    ]
    names = reads(found)
    return found + [value for name, value in system.values.items() if name in names]


def reads(expressions: Iterable[Expression]) -> set[str]:
    return {name for expression in expressions for name in expression.reads}
