"""Signs that a line's rolls were put together wrongly."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from fightcheck.log.draft import OpenRoll
from fightcheck.log.words.reading import Reading
from fightcheck.rules.model import System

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
