"""A line that was only half understood gives no error: the record keeps none of its numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.span import Span

_LINE_END = 4
"""The most characters from a line's last token to the first of the next."""


def garbled_lines(notes: Notes, unread: Sequence[Span]) -> Iterator[tuple[Span, list[OpenRoll]]]:
    """Each with its rolls. `unread` are the sentences with a number left over."""
    typed = (roll for roll in notes.rolls if roll.origin == "typed" and not roll.in_table)
    for _, group in groupby(typed, lambda roll: roll.line):
        rolls = list(group)
        if not (unread or rolls[1:] or rolls[0].is_strained or rolls[0].is_withdrawn):
            continue
        span = Span(rolls[0].span.start, max(roll.span.end for roll in rolls))
        reach = Span(span.start - _LINE_END * _opens_with_number(rolls[0]), span.end)
        is_odd = any(reach.overlaps(one) for one in unread) or _is_crowded(notes, rolls)
        suspects = (roll for roll in rolls if is_odd or roll.is_strained)
        if any(roll.is_withdrawn for roll in rolls) or not all(map(_adds_up, suspects)):
            yield span, rolls


def surely_made(garbled: Sequence[OpenRoll]) -> list[OpenRoll]:
    """All that a garbled line shows is that each fighter made one roll for each purpose."""
    purposed = {roll.fighter for roll in garbled if roll.kind}
    counted = (roll for roll in reversed(garbled) if roll.kind or roll.fighter not in purposed)
    return list({(roll.fighter, roll.kind, roll.round): roll for roll in counted}.values())


def _opens_with_number(roll: OpenRoll) -> bool:
    """Such a line may be the rest of a sum that was broken in two."""
    return any(number.span.start == roll.line for number in roll.throws[0].shown)


def _is_crowded(notes: Notes, rolls: Sequence[OpenRoll]) -> bool:
    """Whether a fighter has more rolls on the line than it can hold, and they are unalike."""
    if len(rolls) == 1:
        return False
    slots = Counter((roll.fighter, roll.kind, roll.round, roll.again) for roll in rolls)
    purposed = {roll.fighter for roll in rolls if roll.kind}
    most = min(2, len(notes.system.rolls))
    has_spare = any(
        count > (1 if kind else most) or (not kind and fighter in purposed)
        for (fighter, kind, _, _), count in slots.items()
    )
    shapes = {(bool(roll.throws[0].faces), roll.lacks_total) for roll in rolls}
    is_repeat = len(slots) == 1 and bool(purposed)
    are_bare = not any(roll.is_written_out for roll in rolls)
    return has_spare and (len(shapes) > 1 or (are_bare and not is_repeat))


def _adds_up(roll: OpenRoll) -> bool:
    """Only a sum with its bonus written out can show that it was read rightly."""
    faces = sum(face.value for throw in roll.throws for face in throw.faces)
    bonuses = [sum(addend.value for addend in throw.addends) for throw in roll.throws]
    total = roll.total or roll.throws[-1].total or roll.throws[0].total
    if total is None or not roll.throws[0].faces:
        return False
    return total.value - faces in {*bonuses, sum(bonuses)} - {0}
