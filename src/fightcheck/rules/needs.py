"""Finds the lines of a sheet and the terms of a fight without which the rules cannot be played."""

from collections.abc import Iterable, Iterator

from fightcheck.messages import LANGS, Text, say
from fightcheck.rules.model import Attribute, Expression, Notice, Step, System, nested
from fightcheck.rules.syntax import Syntax

_NONE = ("name", "none")


def needed(system: System, trees: Iterable[Syntax]) -> frozenset[str]:
    """Those that play reads, that have no default, and for whose absence the spec has no answer.

    A bonus is no part of this: where a sheet does not give it, the thread does.
    """
    foreseen = {name for tree in trees for name in _tested_for_none(tree)}
    foreseen.update(*[system.values[name].reads for name in foreseen & system.values.keys()])
    read = {name for expression in _of_play(system) if expression for name in expression.reads}
    lines = {**system.attributes, **system.terms}.values()
    return frozenset(each.id for each in lines if each.default is None) & (read - foreseen)


def asking_for(term: Attribute) -> Step:
    """A step that doubts a round which was played without this term."""
    source, reads = f"{term.id} == none", frozenset([term.id])
    when = Expression(lambda actor: term.id not in actor.scene.terms, source, reads, frozenset())
    text = Text(*(say("rules.term_needed", lang, what=term.label) for lang in LANGS))
    notice = Notice("not-covered", None, None, text, {})
    return Step(None, "first", when, (), (), {}, (), notice, replay=False, do=())


def _of_play(system: System) -> Iterator[Expression | None]:
    declared = [step for action in system.actions.values() for step in action.do]
    for step in nested([*system.opening, *system.round, *system.aftermath, *declared]):
        yield from (step.when, *step.let.values(), *(effect.value for effect in step.effects))
    for kind in system.rolls.values():
        yield from (kind.dice, kind.sides, kind.keep, kind.again and kind.again.when)
    yield from (counter.start for counter in system.counters.values())
    yield from (end.when for end in system.ends)


def _tested_for_none(tree: Syntax) -> Iterator[str]:
    """The names that are compared with `none`, or that `first` has something in place of."""
    parts = [part for part in tree if not isinstance(part, str)]
    listed = [item for part in parts if tuple(part[:1]) == ("items",) for item in part[1:]]
    if tree[0] in ("compare", "among", "not_among") and _NONE in map(tuple, parts + listed):
        yield from _names(parts)
    elif tuple(tree[:2]) == ("call", "first"):
        yield from _names(parts[:-1])
    for part in parts:
        yield from _tested_for_none(part)


def _names(trees: Iterable[Syntax]) -> Iterator[str]:
    for tree in trees:
        yield from (part for part in tree[1:] if isinstance(part, str))
        yield from _names(part for part in tree if not isinstance(part, str))
