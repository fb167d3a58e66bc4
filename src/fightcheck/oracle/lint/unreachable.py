"""Conditions that can never hold, and so rules that never apply."""

from collections.abc import Iterator, Sequence
from itertools import chain

from fightcheck.messages import Message
from fightcheck.oracle import outline
from fightcheck.oracle.lint import survey
from fightcheck.oracle.lint.estimator import Estimator, Facts
from fightcheck.oracle.lint.flaw import Flaw, Place
from fightcheck.oracle.lint.ranges import Ranges
from fightcheck.rules.model import Expression, Step, System, nested


def unreachable(system: System, ranges: Ranges) -> Iterator[Flaw]:
    for place, when, estimator in _lone_conditions(system, ranges):
        if _facts_if(when, estimator, {}) is None:
            yield _never(place, when, "lint.never")
    declared = {kind for action in system.actions.values() for kind in _made_by(action.do)}
    for place, steps in survey.step_lists(system):
        # A round starts with no rolls, whereas an action may come at any point of it.
        made = set(ranges.made if place[0] == "actions" else declared)
        for index, step in enumerate(steps):
            made |= _made_by([step])
            yield from _in_step(system, (*place, index), step, ranges.estimator(made), {})
    yield from _ends(system, ranges)
    yield from _of_the_other_role(system)


def _of_the_other_role(system: System) -> Iterator[Flaw]:
    """The attacker's step reads, as his own, a roll that only a defender makes; or the reverse."""
    for index, step in enumerate(system.round):
        if other := {"attacker": "defender", "defender": "attacker"}.get(step.each):
            own = _made_by([each for each in system.round if each.each != other])
            read = (e.reads - e.reads_of_others for e in outline.of_steps(system, [step]))
            for kind in sorted(_made_by(system.round).intersection(chain(*read)) - own):
                yield Flaw("unreachable", ("round", index), Message("lint.foes_roll", name=kind))


def _lone_conditions(
    system: System, ranges: Ranges
) -> Iterator[tuple[Place, Expression | None, Estimator]]:
    for name, kind in system.rolls.items():
        estimator = ranges.estimator(ranges.made, ranges.of_throw(kind))
        for index, term in enumerate(kind.bonus):
            yield ("rolls", name, "bonus", index), term.when, estimator
        if kind.again:
            yield ("rolls", name, "again"), kind.again.when, estimator
    for place, notices in survey.notice_lists(system):
        for index, notice in enumerate(notices):
            yield (*place, index), notice.when, ranges.anywhere


def _in_step(
    system: System, place: Place, step: Step, estimator: Estimator, given: Facts
) -> Iterator[Flaw]:
    if (facts := _facts_if(step.when, estimator, given)) is None:
        yield _never(place, step.when, "lint.never")
        return
    facts = _lasting(system, facts, step)
    if step.notice and _facts_if(step.notice.when, estimator, facts) is None:
        yield _never((*place, "notice"), step.notice.when, "lint.never")
    for index, inner in enumerate(step.do):
        yield from _in_step(system, (*place, "do", index), inner, estimator, facts)


def _ends(system: System, ranges: Ranges) -> Iterator[Flaw]:
    """An end that turns on one counter alone must be able to come without a sheet's head start."""
    from_the_start = Ranges(system, from_sheets=False).anywhere
    changing = {*system.counters, *system.rolls, *system.actions, "round"}
    for index, end in enumerate(system.ends):
        alone = len(end.when.reads & changing) == 1
        if _facts_if(end.when, from_the_start if alone else ranges.anywhere, {}) is None:
            yield _never(("ends", index), end.when, "lint.endless")


def _facts_if(when: Expression | None, estimator: Estimator, given: Facts) -> Facts | None:
    """None if it cannot hold. A plain `false` is no slip, but the way to switch a rule off."""
    if when is None or (when.source.isalpha() and not when.reads):
        return given
    return estimator.branches(outline.syntax(when), given)[0]


def _lasting(system: System, facts: Facts, step: Step) -> Facts:
    """The facts that nothing in the step can undo."""
    made, steps = _made_by([step]), list(nested([step]))
    changed = made | {f"rolled({kind})" for kind in made}
    changed |= {name for each in steps for name in each.let}
    changed |= {effect.counter for each in steps for effect in each.effects}
    changed |= {name for name, value in system.values.items() if value.reads & changed}
    if made:
        changed |= {"face", "dice", "rerolls"}
    return {
        tree: values
        for tree, values in facts.items()
        if changed.isdisjoint(piece[-1] for piece in outline.pieces(tree))
    }


def _made_by(steps: Sequence[Step]) -> set[str]:
    return {kind for step in nested(steps) for kind in step.roll + step.void}


def _never(place: Place, when: Expression | None, key: str) -> Flaw:
    return Flaw("unreachable", (*place, "when"), Message(key, when=when and when.source))
