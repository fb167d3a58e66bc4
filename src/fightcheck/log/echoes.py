"""Tells a roll from its retelling: «10 против 7», or a sum typed under the forum's own dice."""

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.record import Entry

_RECENT = 4


def drop_echoes(draft: Draft) -> None:
    """Folds each retelling into the roll that it retells, and drops rolls that have no number."""
    kept: list[Entry | OpenRoll] = []
    by_fighter: dict[str, list[OpenRoll]] = {}
    everyone: list[OpenRoll] = []
    for entry in draft.entries:
        if isinstance(entry, OpenRoll) and not entry.in_table:
            own = by_fighter.setdefault(entry.fighter, [])
            if entry.is_blank and entry.origin == "button":
                entry.origin = "hidden"
                draft.remark("unread", "no-result", entry.span, entry.fighter)
            elif entry.is_blank or (own and _is_absorbed(draft, entry, own, everyone)):
                continue
            own.append(entry)
            everyone.append(entry)
        kept.append(entry)
    draft.entries = kept


def _is_absorbed(
    draft: Draft, roll: OpenRoll, own: list[OpenRoll], everyone: list[OpenRoll]
) -> bool:
    if roll.kind and _joins_dice(roll, own[-1], draft.dice_of(roll.kind)[0]):
        return True
    if (
        roll.origin != "typed"
        or roll.again
        or (roll.round and own[-1].round not in (None, roll.round))
    ):
        return False
    own = [r for r in own[-_RECENT:] if roll.kind in (None, r.kind) or r.kind is None]
    if not own:
        return False
    if roll.throws[0].faces:
        return any(_fold(roll, earlier, own[-1]) for earlier in reversed(own[-2:]))
    return _repeats_total(roll, own, everyone[-_RECENT:])


def _joins_dice(roll: OpenRoll, earlier: OpenRoll, count: int) -> bool:
    """A roll of two dice may be thrown one die at a time."""
    first, second = earlier.throws[0], roll.throws[0]
    is_same = (earlier.kind, earlier.turn, earlier.origin) == (roll.kind, roll.turn, roll.origin)
    if not (is_same and first.faces and second.faces) or len(first.faces + second.faces) > count:
        return False
    first.faces, first.total = first.faces + second.faces, None
    first.dice = first.dice and first.dice._replace(count_=len(first.faces))
    earlier.span = earlier.span.join(roll.span)
    return True


def _repeats_total(roll: OpenRoll, own: list[OpenRoll], recent: list[OpenRoll]) -> bool:
    """A bare number retells a total just made, where that one was written out or marked."""
    total, last = roll.throws[0].total, own[-1]
    if total is None:
        return False
    is_marked = roll.round is not None and roll.round == last.round
    if last.throws[0].faces or is_marked:
        told = [r for r in (own[-2:] if roll.kind else [last, *recent]) if r.round == last.round]
        is_turn_of_its_own = roll.kind is None and not is_marked and last.turn < roll.turn - 3
        if not is_turn_of_its_own and any(total.value in _totals(r, own) for r in told):
            return True
    if last.turn == roll.turn and last.origin != "typed":
        last.total = total
        return True
    return False


def _totals(roll: OpenRoll, own: list[OpenRoll]) -> set[int]:
    """What a roll may be said to have come to, alone or added to the one before it."""
    totals = {n.value for n in (roll.total, *(throw.total for throw in roll.throws)) if n}
    faces = sum(face.value for throw in roll.throws for face in throw.faces)
    whole = faces + sum(addend.value for addend in roll.throws[0].closed().addends)
    if len(own) > 1 and roll is own[-1] and own[-2].throws[0].faces:
        totals.add(whole + own[-2].throws[0].faces[0].value)
    return totals | {whole}


def _fold(roll: OpenRoll, earlier: OpenRoll, last: OpenRoll) -> bool:
    """Takes what a typed sum adds to the roll whose face or total it starts from."""
    throw, first = roll.throws[0], earlier.throws[0]
    if last.turn != roll.turn and (last.turn != roll.turn - 1 or roll.kind):
        return False
    start = throw.faces[0].value
    is_same_face = bool(first.faces) and first.faces[0].value == start
    if throw.total and (len(earlier.throws) > 1 or earlier is not last):
        is_second = any(a.value == n.value for a in throw.addends for n in last.throws[-1].faces)
        if is_second and (is_same_face or start in _totals(earlier, [])):
            last.total = throw.total
            return True
    if not is_same_face or len(earlier.throws) > 1:
        return False
    has_bonus = any(addend.value for addend in first.closed().addends)
    if not has_bonus and (earlier.origin != "typed" or first.total is None):
        first.addends, first.total = throw.addends, throw.total
        earlier.throws += roll.throws[1:]
        earlier.total, earlier.kind = roll.total, earlier.kind or roll.kind
        return True
    if earlier.origin != "typed" and earlier.turn == roll.turn:
        earlier.total = roll.total or throw.total
        return True
    return False
