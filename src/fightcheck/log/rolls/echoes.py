"""Tells a roll from its retelling: «10 против 7», or a sum typed under the forum's own dice."""

from itertools import pairwise

from fightcheck.log.draft import Draft, OpenRoll

_RECENT = 4


def drop_echoes(draft: Draft) -> None:
    """Folds each retelling into the roll that it retells, and drops rolls that have no number."""
    rolls = [e for e in draft.entries if isinstance(e, OpenRoll) and not e.in_table]
    compared = {a.turn for a, b in pairwise(rolls) if a.turn == b.turn and a.fighter != b.fighter}
    dropped = {e for e in draft.entries if isinstance(e, OpenRoll) and e.in_table and e.is_blank}
    by_fighter: dict[str, list[OpenRoll]] = {}
    everyone: list[OpenRoll] = []
    for roll in rolls:
        own = by_fighter.setdefault(roll.fighter, [])
        if roll.is_blank and roll.origin == "button":
            roll.origin = "hidden"
            draft.remark("unread", "no-result", roll.span, roll.fighter)
        elif roll.is_blank or (
            own
            and (
                (roll.kind and _joins_dice(roll, own[-1], draft.dice_of(roll.kind)[0]))
                or any(_completes(roll, earlier) for earlier in own[:-3:-1])
                or _retells(roll, own[-_RECENT:], everyone[-_RECENT:], roll.turn in compared)
            )
        ):
            dropped.add(roll)
            continue
        own.append(roll)
        everyone.append(roll)
    draft.entries = [e for e in draft.entries if not (isinstance(e, OpenRoll) and e in dropped)]


def _completes(roll: OpenRoll, earlier: OpenRoll) -> bool:
    """A face and a total that are written apart are one roll: «10 при броске 7»."""
    first, second = earlier.throws[0], roll.throws[0]
    is_typed = roll.origin == earlier.origin == "typed" and not (roll.again or earlier.total)
    is_same = roll.round == earlier.round and roll.kind in (None, earlier.kind)
    if not (is_typed and is_same) or first.addends or second.addends or earlier.throws[1:]:
        return False
    if first.faces and not first.total and not second.faces:
        is_near = roll.turn - earlier.turn <= 1 and second.total is not None
    else:
        is_near = roll.turn == earlier.turn and not (first.faces or second.total)
    if is_near:
        first.faces, first.total = first.faces or second.faces, first.total or second.total
        earlier.span = earlier.span.join(roll.span)
    return is_near


def _retells(roll: OpenRoll, own: list[OpenRoll], recent: list[OpenRoll], compared: bool) -> bool:
    """`compared` when the roll stands in one line with another fighter's."""
    is_new_round = roll.round and own[-1].round not in (None, roll.round)
    own = [r for r in own if roll.kind in (None, r.kind) or r.kind is None]
    if roll.origin != "typed" or roll.again or is_new_round or not own:
        return False
    if roll.throws[0].faces:
        return any(_fold(roll, earlier, own[-1]) for earlier in reversed(own[-2:]))
    return _repeats_total(roll, own, recent, compared)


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


def _repeats_total(
    roll: OpenRoll, own: list[OpenRoll], recent: list[OpenRoll], compared: bool
) -> bool:
    """A bare number retells a total just made, where that one was written out or marked."""
    total, last = roll.throws[0].total, own[-1]
    if total is None:
        return False
    is_marked = roll.round is not None and roll.round == last.round
    if roll.kind and not (compared or last.throws[0].faces) and last.origin == "typed":
        return False
    if is_marked or (last.throws[0].faces and (compared or last.origin != "typed")):
        told = own[-2:] + (recent if compared and roll.kind is None else [])
        if any(total.value in _totals(r, own) for r in told if r.round == last.round):
            return True
    if last.turn == roll.turn and last.origin != "typed":
        last.total = total
        return True
    return False


def _totals(roll: OpenRoll, own: list[OpenRoll]) -> set[int]:
    """What a roll may be said to have come to, alone or added to the one before it."""
    totals = set(roll.totals)
    faces = sum(face.value for throw in roll.throws for face in throw.faces)
    whole = faces + sum(addend.value for addend in roll.throws[0].closed().addends)
    if len(own) > 1 and roll is own[-1] and own[-2].throws[0].faces:
        totals.add(whole + own[-2].throws[0].faces[0].value)
    return totals | {whole}


def _fold(roll: OpenRoll, earlier: OpenRoll, last: OpenRoll) -> bool:
    """Takes what a typed sum adds to the roll whose face or total it starts from."""
    throw, first = roll.throws[0], earlier.throws[0]
    is_waiting = earlier is last and not first.total and (throw.addends[1:] or roll.throws[1:])
    if last.turn != roll.turn and (last.turn != roll.turn - 1 or roll.kind) and not is_waiting:
        return False
    start = throw.faces[0].value
    if first.total and not first.faces and first.total.value == start and last.turn == roll.turn:
        first.faces, first.total = [first.total], None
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
