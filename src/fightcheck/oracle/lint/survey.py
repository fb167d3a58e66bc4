"""Lists a whole spec's parts of one kind, wherever they stand."""

from collections.abc import Iterator
from typing import Any

from fightcheck.oracle import outline
from fightcheck.oracle.lint.flaw import Place
from fightcheck.rules.model import Expression, Notice, Step, System, nested
from fightcheck.rules.syntax import Syntax


def step_lists(system: System) -> Iterator[tuple[Place, tuple[Step, ...]]]:
    yield ("opening",), system.opening
    yield ("round",), system.round
    yield ("aftermath",), system.aftermath
    for action in system.actions.values():
        yield ("actions", action.id, "do"), action.do


def steps(system: System) -> list[Step]:
    return [step for _, some in step_lists(system) for step in nested(some)]


def notice_lists(system: System) -> Iterator[tuple[Place, tuple[Notice, ...]]]:
    """Those that are no part of a step."""
    yield ("notices",), system.notices
    yield ("sheet_updates",), system.sheet_updates
    for action in system.actions.values():
        yield ("actions", action.id, "refuse"), action.refuse


def notices(system: System) -> list[Notice]:
    apart = [notice for _, some in notice_lists(system) for notice in some]
    told = [(step.notice, *step.says, *step.otherwise_says) for step in steps(system)]
    return apart + [notice for some in told for notice in some if notice]


def expressions(system: System) -> list[Expression]:
    """Every expression but the named values, which count only where something names them."""
    found: list[Expression | None] = [end.when for end in system.ends]
    found += [attribute.one_of for attribute in system.attributes.values()]
    found += [counter.start for counter in system.counters.values()]
    for kind in system.rolls.values():
        found += [*outline.of_roll(kind), *(s.gives for term in kind.bonus for s in term.slips)]
    for _, some in step_lists(system):
        found += outline.of_steps(system, some)
    for notice in notices(system):
        found += [notice.when, *notice.values.values()]
    return list(dict.fromkeys(filter(None, found)))


def cited_rules(system: System) -> set[str | None]:
    citing: list[Any] = [system.pause, *system.ends, *steps(system), *notices(system)]
    citing += [*system.rulings.values(), *system.tables.values(), *system.actions.values()]
    for kind in system.rolls.values():
        citing += [kind, kind.again, *kind.bonus]
    return {system.modifiers, *(each.rule for each in citing if each)}


def trees(system: System) -> list[Syntax]:
    """The syntax of every expression and named value, and of every piece of them."""
    whole = map(outline.syntax, [*expressions(system), *system.values.values()])
    return [piece for tree in whole for piece in outline.pieces(tree)]
