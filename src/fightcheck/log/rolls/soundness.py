"""Signs that a line's rolls were put together wrongly."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from fightcheck.log.draft import OpenRoll, OpenThrow
from fightcheck.log.words.reading import Reading
from fightcheck.rules.model import System

_LARGEST_SLIP = 5
_LATE_LABEL = re.compile(
    r"SIGNED (FACE|FOR AGAIN)( COMMA)? (SIGNED|EQUALS)|FACE NUMBER (TOTAL )?WITH (BONUS|TRAIT)$"
)
"""«+7 на кубике», «+4 за крит» and «10 вместе с бонусом» say too late what a number was."""


def slots(rolls: Sequence[OpenRoll]) -> set[tuple[str, str | None]]:
    """Whose rolls there are and what for. Half a roll with no purpose is a stray part of one."""
    named = {roll.fighter for roll in rolls if roll.kind}
    whole = (r for r in rolls if r.kind or r.fighter not in named or _is_whole(r))
    return {(roll.fighter, roll.kind) for roll in whole}


def _is_whole(roll: OpenRoll) -> bool:
    throw = roll.throws[0]
    return bool(throw.faces and throw.addends and throw.total)


def are_doubled(rolls: Sequence[OpenRoll], system: System) -> bool:
    is_told_apart = len(system.rolls) == 1 or any(roll.kind for roll in rolls)
    return len(rolls) > 1 and is_told_apart and len(rolls) > len(slots(rolls))


def are_garbled(rolls: Sequence[OpenRoll], system: System) -> bool:
    """Whether a line's rolls are too wrong for a player's slip: «9+17=10», or pieces of rolls."""
    if any(roll.origin != "typed" or roll.again or roll.throws[1:] for roll in rolls):
        return False
    throws = [roll.throws[0] for roll in rolls]
    is_wild = any(
        throw.faces[0].value < throw.total.value < addend.value - _LARGEST_SLIP
        for throw in throws
        if throw.faces and throw.total and not throw.adds_up
        for addend in throw.addends
    )
    is_wild = is_wild or any(_subtracts_total(throw) for throw in throws)
    pieces = [roll for roll in rolls if not _is_whole(roll)]
    is_odd = any(throw.addends and throw.total and not throw.adds_up for throw in throws)
    return is_wild or bool(are_doubled(rolls, system) and pieces and is_odd)


def _subtracts_total(throw: OpenThrow) -> bool:
    """The dash of «14 с плюсом 3 — 17» was taken for a minus."""
    numbers = [face.value for face in throw.faces] + [addend.value for addend in throw.addends]
    return len(numbers) > 2 and throw.total is None and sum(numbers) == 0


def left_over(rolls: Sequence[OpenRoll], readings: Sequence[Reading]) -> Reading | None:
    """The sentence that goes on with a bonus and a number after a roll that has no total."""
    if not rolls or rolls[-1].origin != "typed" or rolls[-1].total or rolls[-1].throws[-1].total:
        return None
    for reading in readings:
        if reading.has("SIGNED", "BONUS", "TRAIT", "TOTAL") and not reading.is_hedged:
            for part, after in pairwise([*reading.parts, None]):
                is_number = (
                    part and part.rule in ("number", "item", "total") and part.find("NUMBER")
                )
                is_unused = (
                    part and reading.sentence.span(part.tokens[-1]).start >= rolls[-1].span.end
                )
                if is_number and is_unused and not (after and after.type == "WORD"):
                    return reading
    return None


def are_odd(rolls: Sequence[OpenRoll], readings: Sequence[Reading]) -> bool:
    labelled = (r for r in readings if r.has("FACE", "AGAIN"))
    shapes = (" ".join([token.type for token in reading.tokens]) for reading in labelled)
    return any(map(_is_odd, rolls)) or any(map(_LATE_LABEL.search, shapes))


def _is_odd(roll: OpenRoll) -> bool:
    """Whether it has more numbers than a roll has places, or they do not make its total."""
    if len(roll.throws) == 1 and roll.throws[0].adds_up and not roll.total:
        return False
    totals = roll.totals
    faces = [face.value for throw in roll.throws for face in throw.faces]
    bonuses = [[addend.value for addend in throw.addends] for throw in roll.throws]
    if not totals:
        return len(faces) == 1 and sum(bonuses[0]) > faces[0]
    if any(throw.total and not throw.adds_up for throw in roll.throws[:-1]):
        return True
    if not any(bonuses):
        return len(totals) > len(roll.throws) or (len(faces) > 1 and max(totals) < sum(faces))
    return all(sum(faces) + sum(each) not in totals for each in (*bonuses, chain(*bonuses)))
