"""Sorts the numbers of a written roll into faces, re-rolls, bonus and total.

Players write one re-roll in many ways («10+4+3=17», «10+3=13, крит: 13+4=17»), and only the rules
and the bonus that is due can tell which number is which.
"""

from dataclasses import dataclass
from itertools import permutations

from fightcheck.engine import Ask
from fightcheck.log.record import Addend, Number, Throw, WrittenRoll

_MOST_ADDENDS = 6
_MOST_INLINE_REROLLS = 3


@dataclass(slots=True)
class Sum:
    """`subtotal` is the first throw's own total, where a later total replaces it."""

    throws: list[tuple[Number, ...]]
    addends: list[Addend]
    subtotal: Number | None
    total: Number | None
    total_apart: bool = False
    """The total is announced as the roll's outcome, and is not the right side of a sum."""
    ambiguous: bool = False
    """Which addend is the re-roll was not settled by the bonus."""


def read_sum(ask: Ask, roll: WrittenRoll, due: int | None) -> Sum:
    first, *rerolls = roll.throws
    if len(rerolls) == 1 and _restates(rerolls[0], first):
        first, rerolls = rerolls[0], []
    faces, addends = list(first.faces), list(first.addends)
    while 0 < len(faces) < ask.dice and addends and _could_be_die(addends[0], ask):
        faces.append(Number(*addends.pop(0)[:2]))
    if not faces and first.total and rerolls:
        bonus = sum(addend.value for addend in addends) if addends else due
        face = ask.sides if bonus is None else first.total.value - bonus
        faces = [Number(face, first.total.span)]
    throws = [tuple(faces[i : i + ask.dice]) for i in range(0, len(faces), ask.dice)]
    result = Sum(throws, addends, None, first.total)
    if rerolls:
        _add_rerolls(result, rerolls, ask, due if roll.origin != "typed" else 0)
    elif len(throws) == 1 and roll.origin == "typed" and ask.again(values(throws[0]), 0):
        _split_inline_rerolls(result, ask, due)
    if roll.total is not None:
        if len(result.throws) == 1 and not rerolls:
            result.subtotal = result.total
        result.total, result.total_apart = roll.total, True
    return result


def values(faces: tuple[Number, ...]) -> tuple[int, ...]:
    return tuple([face.value for face in faces])


def _restates(later: Throw, first: Throw) -> bool:
    """«10+3=13, крит! 10+4+3=17»: the second sum is the whole roll again."""
    same_faces = bool(first.faces) and values(later.faces) == values(first.faces)
    return same_faces and len(later.addends) > max(len(first.addends), 1)


def _could_be_die(addend: Addend, ask: Ask) -> bool:
    return not addend.named and addend.value in ask.faces


def _add_rerolls(result: Sum, rerolls: list[Throw], ask: Ask, button_bonus: int | None) -> None:
    result.subtotal, result.total = result.total, None
    for faces, addends, total, _ in rerolls:
        carried = result.total or result.subtotal
        goes_on = carried and values(faces) == (carried.value,) and carried.value > ask.sides
        if addends and (goes_on or not faces):
            faces, addends = (Number(*addends[0][:2]),), addends[1:]
        elif not faces and total and (face := total.value - (button_bonus or 0)) in ask.faces:
            faces, total = (Number(face, total.span),), None
        result.throws += [faces[i : i + ask.dice] for i in range(0, len(faces), ask.dice)]
        if not result.addends and result.subtotal is None:
            result.addends = list(addends)
        if total and total.value != sum(values(faces)) + sum(addend.value for addend in addends):
            result.total, result.total_apart = total, not faces
    if result.total is None and result.subtotal and result.addends:
        bonus = sum(addend.value for addend in result.addends)
        if result.subtotal.value == sum(sum(values(throw)) for throw in result.throws) + bonus:
            result.total, result.subtotal = result.subtotal, None


def _split_inline_rerolls(result: Sum, ask: Ask, due: int | None) -> None:
    """Takes for re-rolls the addends that leave the right bonus, or twice it, or else the first."""
    addends = result.addends
    written = sum(addend.value for addend in addends)
    dice = [addend for addend in addends[:_MOST_ADDENDS] if _could_be_die(addend, ask)]
    if written == due or not dice or ask.dice > 1:
        result.ambiguous = due is None and len(addends) > 1
        return
    chains = [
        chain
        for length in range(1, _MOST_INLINE_REROLLS + 1)
        for chain in permutations(dice, length)
        if all(ask.again((addend.value,), 0) for addend in chain[:-1])
    ]
    rest = {written - sum(addend.value for addend in chain): chain for chain in reversed(chains)}
    if due in rest:
        chain, doubled = rest[due or 0], False
    elif len(addends) == 1:
        return
    else:
        doubled = due is not None and 2 * due in rest and len(addends) > 2
        chain = rest[2 * (due or 0)] if doubled else chains[0]
        result.ambiguous = not doubled
    result.throws += [(Number(addend.value, addend.span),) for addend in chain]
    result.addends = [addend for addend in addends if addend not in chain]
    if doubled:
        result.addends = [result.addends[0]._replace(value=due or 0)]
