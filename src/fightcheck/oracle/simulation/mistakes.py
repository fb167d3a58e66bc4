"""The mistakes that can be planted in a legal fight, by the code of the finding that they earn.

Each gives every way of making it, and only ways that no reading of the rules would excuse.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from fightcheck.oracle.line_up import Matchup
from fightcheck.oracle.simulation import playing, styles
from fightcheck.oracle.simulation.script import Script, ScriptedRoll, ScriptedRound, Spot
from fightcheck.report import notation
from fightcheck.report.notation import CounterChange


class Legal(NamedTuple):
    """A legal fight, and how the same dice play out under each other reading of an open ruling."""

    line_up: Matchup
    seed: str
    style: str
    script: Script
    otherwise: list[Script]
    random: Random

    def rounds(self) -> Iterator[tuple[int, ScriptedRound]]:
        """The rounds that are played before the readings part."""
        for at, played in enumerate(self.script.rounds):
            if any(other.rounds[at : at + 1] != (played,) for other in self.otherwise):
                return
            yield at, played

    def rolls(self) -> Iterator[tuple[Spot, ScriptedRoll]]:
        for at, played in self.rounds():
            yield from ((Spot("roll", at, index), roll) for index, roll in enumerate(played.rolls))

    def with_round(self, at: int, played: ScriptedRound) -> Callable[[], Script]:
        rounds = self.script.rounds
        return partial(replace, self.script, rounds=(*rounds[:at], played, *rounds[at + 1 :]))


Ways = Iterator[tuple[Spot, Callable[[], Script]]]
"""Where a mistake can stand, and how to make the script that has it there."""


def _in_a_roll(
    miswrite: Callable[[Legal, Spot, ScriptedRoll], ScriptedRoll | None],
) -> Callable[[Legal], Ways]:
    def ways(legal: Legal) -> Ways:
        for spot, roll in legal.rolls():
            if wrong := miswrite(legal, spot, roll):
                yield spot, partial(playing.play, legal.line_up, legal.seed, {spot: wrong})

    return ways


@_in_a_roll
def _bad_sum(legal: Legal, _: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    has_sum = roll.sum.is_added_up and (roll.bonus or len(roll.throws[0]) > 1)
    wrong = replace(roll, total=roll.total + legal.random.choice([-2, -1, 1, 2]))
    return wrong if has_sum and len(roll.throws) == 1 and _unbounded(roll, wrong) else None


@_in_a_roll
def _wrong_bonus(legal: Legal, spot: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    """A term is forgotten or miscounted. Where the sheet was guessed, after a right roll."""
    shown_before = any(
        at.round < spot.round and (each.fighter, each.ask.kind) == (roll.fighter, roll.ask.kind)
        for at, each in legal.rolls()
    )
    if not roll.terms or len(roll.throws) > 1 or (legal.line_up.assumed and not shown_before):
        return None
    *others, (label, value) = roll.terms
    miscounted = (label, value + (1 if value > 0 else -1))
    terms = others if others and legal.random.random() < 0.5 else [*others, miscounted]
    wrong = _added_up(replace(roll, terms=tuple(terms)))
    return wrong if _unbounded(roll, wrong) else None


@_in_a_roll
def _crit_missed(legal: Legal, _: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    if len(roll.throws) == 1:
        return None
    (face, *others), ask = roll.throws[0], roll.ask
    may_pass_for_a_reroll = others or any(ask.again((lower,), 0) for lower in range(1, face))
    if legal.style == "column" and may_pass_for_a_reroll:
        return None
    return _added_up(replace(roll, throws=roll.throws[:1]))


@_in_a_roll
def _crit_unearned(legal: Legal, _: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    if roll.ask.kind.again is None or len(roll.throws) > 1:
        return None
    wrong = _added_up(replace(roll, throws=[*roll.throws, _plain_throw(legal, roll)]))
    return wrong if _unbounded(roll, wrong) else None


@_in_a_roll
def _crit_miscounted(_: Legal, __: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    """The bonus is counted on the re-roll too."""
    wrong = replace(roll, total=roll.total + (roll.bonus or 1))
    return wrong if len(roll.throws) > 1 and _unbounded(roll, wrong) else None


@_in_a_roll
def _impossible_roll(legal: Legal, _: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    """Faces past the last. In a column those could be a re-roll's, so there they are 0."""
    face = 0 if legal.style == "column" and roll.ask.kind.again else roll.sides + 1
    wrong = _added_up(replace(roll, throws=[(face,) * len(roll.throws[0])]))
    return wrong if not roll.ask.kind.any_sides and _unbounded(wrong) else None


@_in_a_roll
def _wrong_die(_: Legal, __: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    is_named = roll.ask.kind.lowest == 1 and not roll.ask.kind.any_sides
    return replace(roll, sides=2 * roll.sides) if is_named else None


@_in_a_roll
def _bad_code(_: Legal, __: Spot, roll: ScriptedRoll) -> ScriptedRoll | None:
    return replace(roll, forged=True) if len(roll.throws) == 1 else None


def _wrong_outcome(legal: Legal) -> Ways:
    """What a round did to one fighter is said of another, or another result is announced."""
    yield from _wrong_result(legal)
    fighters = legal.line_up.fighters
    sides = {each.name: each.side for each in fighters}
    for at, played in legal.rounds():
        if not played.changes or not _can_be_said(legal, played.changes[0]):
            continue
        first, *others = played.changes
        moved = {sides[each.fighter] for each in played.changes if each.counter == first.counter}
        for name in (each.name for each in fighters if each.side not in moved):
            wrong = replace(played, changes=(first._replace(fighter=name), *others))
            yield Spot("outcome", at), legal.with_round(at, wrong)


def _wrong_result(legal: Legal) -> Ways:
    for at, played in legal.rounds():
        for other in legal.line_up.system.results.values():
            if played.results and all(other != result for _, result in played.results):
                (name, _), *rest = played.results
                wrong = replace(played, results=((name, other), *rest))
                yield Spot("announced", at), legal.with_round(at, wrong)


def _wrong_score(legal: Legal) -> Ways:
    for at, played in legal.rounds():
        if played.declarations or not notation.standings(
            legal.line_up.system, played.standings[:1]
        ):
            continue
        first, *others = played.standings
        name = legal.random.choice(list(first.values))
        wrong = first._replace(values={**first.values, name: first.values[name] + 1})
        yield (
            Spot("standing", at),
            legal.with_round(at, replace(played, standings=(wrong, *others))),
        )


def _wrong_winner(legal: Legal) -> Ways:
    script, fighters = legal.script, legal.line_up.fighters
    winners = {each.end.winner for each in (script, *legal.otherwise)}
    if script.end.finished and len(list(legal.rounds())) == len(script.rounds):
        for side in sorted({each.side for each in fighters} - winners):
            names = tuple(each.name for each in fighters if each.side == side)
            yield Spot("result"), partial(replace, script, winners=names)


def _record_mismatch(legal: Legal) -> Ways:
    for spot, roll in legal.rolls() if styles.fits_a_column(legal.line_up, legal.script) else ():
        played = legal.script.rounds[spot.round]
        rolls = list(played.rolls)
        rolls[spot.item] = replace(roll, copied_as=roll.total + legal.random.randint(1, 3))
        wrong = legal.with_round(spot.round, replace(played, rolls=tuple(rolls)))
        yield spot._replace(part="cell"), wrong


def _extra_roll(legal: Legal) -> Ways:
    """The first to post throws his last roll twice.

    Anyone later might be opening a new round, and in the last round he might be rolling ahead.
    """
    numbers = [played.number for played in legal.script.rounds]
    for at, played in legal.rounds():
        turns = list(styles.turns(at, played))
        if len(turns) < 2 or numbers.count(played.number) > 1 or played.number == numbers[-1]:
            continue
        _, roll = turns[0][-1]
        if len(roll.throws) == 1:
            again = _added_up(replace(roll, throws=[_plain_throw(legal, roll)]))
            wrong = replace(played, rolls=(*played.rolls, again))
            yield Spot("roll", at, len(played.rolls)), legal.with_round(at, wrong)


def _after_end(legal: Legal) -> Ways:
    script = legal.script
    if script.end.finished and all(other == script for other in legal.otherwise):
        late, at = playing.play_on(legal.line_up, script.end, f"{legal.seed}+"), len(script.rounds)
        if late.rolls:
            yield Spot("roll", at), legal.with_round(at, late)


def _not_allowed(legal: Legal) -> Ways:
    for at, played in legal.rounds():
        for refused in played.refused:
            wrong = replace(played, declarations=(*played.declarations, refused))
            yield Spot("declaration", at, len(played.declarations)), legal.with_round(at, wrong)


def _added_up(roll: ScriptedRoll) -> ScriptedRoll:
    return replace(roll, total=roll.ask.rolled(roll.throws, roll.bonus).total)


def _unbounded(*rolls: ScriptedRoll) -> bool:
    """A total at the roll's floor or ceiling may hide the mistake."""
    return all(
        roll.ask.bounded(near) == near
        for roll in rolls
        for near in (roll.total - 1, roll.total + 1)
    )


def _plain_throw(legal: Legal, roll: ScriptedRoll) -> tuple[int, ...]:
    """Fresh faces for a roll that earned no re-roll, which earn none either."""
    faces = tuple(legal.random.choice(roll.ask.faces) for _ in roll.throws[0])
    return roll.throws[0] if roll.ask.again(faces, 0) else faces


def _can_be_said(legal: Legal, change: CounterChange) -> bool:
    return change.counter.id == legal.line_up.system.score or bool(notation.name_of(change.counter))


class Mistake(NamedTuple):
    """`needs` is what the system must have, and `styles` those that show the mistake."""

    ways: Callable[[Legal], Ways]
    styles: tuple[str, ...]
    needs: str | None = None


_BY_HAND = ("narrated", "typed")
_WITH_ROLLS = (*_BY_HAND, "page", "codes")

MISTAKES: Mapping[str, Mistake] = {
    "bad-sum": Mistake(_bad_sum, _BY_HAND, "sum"),
    "wrong-bonus": Mistake(_wrong_bonus, _WITH_ROLLS, "bonus"),
    "crit-missed": Mistake(_crit_missed, (*_WITH_ROLLS, "column"), "reroll"),
    "crit-unearned": Mistake(_crit_unearned, (*_BY_HAND, "page"), "reroll"),
    "crit-miscounted": Mistake(_crit_miscounted, (*_BY_HAND, "page"), "reroll"),
    "impossible-roll": Mistake(_impossible_roll, (*_BY_HAND, "column")),
    "wrong-die": Mistake(_wrong_die, ("narrated", "page", "codes")),
    "bad-code": Mistake(_bad_code, ("codes",)),
    "wrong-outcome": Mistake(_wrong_outcome, _WITH_ROLLS),
    "wrong-score": Mistake(_wrong_score, _WITH_ROLLS),
    "wrong-winner": Mistake(_wrong_winner, (*_WITH_ROLLS, "column")),
    "record-mismatch": Mistake(_record_mismatch, ("page",), "column"),
    "extra-roll": Mistake(_extra_roll, _WITH_ROLLS),
    "after-end": Mistake(_after_end, (*_WITH_ROLLS, "column")),
    "not-allowed": Mistake(_not_allowed, _WITH_ROLLS, "refusal"),
}
