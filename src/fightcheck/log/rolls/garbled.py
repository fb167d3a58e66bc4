"""A line that was only half understood must not be called an error.

Of its rolls the record keeps just that they were made, and the line becomes a doubt.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.habits import may_be_swapped
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.span import Span


def hide_garbled(notes: Notes, unread: Sequence[Span]) -> None:
    """`unread` are the sentences in which the ledger found a number left over."""
    typed = (roll for roll in notes.rolls if roll.origin == "typed" and not roll.in_table)
    spare: set[OpenRoll] = set()
    for _, group in groupby(typed, lambda roll: roll.line):
        rolls = list(group)
        span = Span(rolls[0].span.start, max(roll.span.end for roll in rolls))
        is_unread = any(one.start < span.end and span.start < one.end for one in unread)
        is_muddled = any(roll.is_withdrawn for roll in rolls) or _are_in_pieces(notes, rolls)
        if is_muddled or (is_unread and not all(map(_adds_up, rolls))):
            spare |= _hide(rolls)
            if not is_unread:
                notes.remark("unread", "unread", span)
                notes.ledger.enter(span, "doubt", "unread")
    if spare:
        notes.entries = [e for e in notes.entries if not (isinstance(e, OpenRoll) and e in spare)]


def _are_in_pieces(notes: Notes, rolls: Sequence[OpenRoll]) -> bool:
    """Whether a fighter has more rolls on the line than it can hold, and not all are whole."""
    if any((r.is_strained and not _adds_up(r)) or may_be_swapped(notes, r) for r in rolls):
        return True
    if len(rolls) == 1:
        return False
    slots = Counter((roll.fighter, roll.kind, roll.round, roll.again) for roll in rolls)
    purposed = {roll.fighter for roll in rolls if roll.kind}
    most = 1 if len(notes.system.rolls) == 1 else 2
    is_crowded = any(
        count > (1 if kind else most) or (not kind and fighter in purposed)
        for (fighter, kind, _, _), count in slots.items()
    )
    shapes = {(bool(roll.throws[0].faces), roll.lacks_total) for roll in rolls}
    are_bare = all(roll.fighter == rolls[0].fighter and not roll.is_written_out for roll in rolls)
    is_odd = len(shapes) > 1 or (are_bare and not _are_repeats(rolls))
    return is_crowded and is_odd and not all(map(_adds_up, rolls))


def _are_repeats(rolls: Sequence[OpenRoll]) -> bool:
    """One purpose is rolled again, with no word between that could make the second a total."""
    return all(
        one.kind and one.kind == other.kind and other.span.start - one.span.end <= len(", ")
        for one, other in pairwise(rolls)
    )


def _adds_up(roll: OpenRoll) -> bool:
    """A face and a total with no bonus written cannot fail to, unless the total is a stray."""
    faces = sum(face.value for throw in roll.throws for face in throw.faces)
    addends = [sum(addend.value for addend in throw.addends) for throw in roll.throws]
    total = roll.total or roll.throws[-1].total or roll.throws[0].total
    if total is None or not roll.throws[0].faces:
        return False
    return any(addends) and total.value - faces in (*addends, sum(addends))


def _hide(rolls: Sequence[OpenRoll]) -> set[OpenRoll]:
    """Keeps one roll for each purpose, and gives the others."""
    purposed = {roll.fighter for roll in rolls if roll.kind}
    kept = {
        (r.fighter, r.kind, r.round): r
        for r in reversed(rolls)
        if r.kind or r.fighter not in purposed
    }
    for roll in kept.values():
        roll.origin, roll.total = "hidden", None
    return set(rolls) - set(kept.values())
