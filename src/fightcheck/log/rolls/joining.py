"""Whether numbers are a roll of their own, the rest of an earlier one, or only retell it."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from fightcheck.log.notes import Notes
from fightcheck.log.record import NOBODY, Addend, Number
from fightcheck.log.rolls.open_roll import OpenRoll

_RECENT = 6
_LINES_A_ROLL = 3


def join(notes: Notes, roll: OpenRoll, is_cued: bool) -> bool:
    """Adds a typed roll's numbers to the earlier roll that lacks them, if there is one.

    `is_cued` when words or brackets say what its first number is.
    """
    is_awaited = roll.round or any(last.lacks_total for last in notes.rolls[-1:])
    nearby = _nearby(notes, roll, _LINES_A_ROLL if is_cued and is_awaited else 1)
    for earlier in sorted(nearby, key=lambda one: _remoteness(notes, one, roll)):
        if roll.throws[0].faces:
            is_joined = _sums_up(notes, earlier, roll) or _restates(notes, earlier, roll)
            is_joined = is_joined or _gives_face(notes, earlier, roll)
        else:
            is_joined = _gives_total(notes, earlier, roll, is_cued)
        if is_joined or gives_die(notes, earlier, roll):
            last = notes.rolls[-1]
            is_whole = bool(last.throws[0].faces and last.throws[0].total) and not last.is_amended
            earlier.is_strained |= is_whole and last is not earlier and last.origin == "typed"
            earlier.kind, earlier.is_amended = earlier.kind or roll.kind, True
            if earlier.fighter == NOBODY:
                earlier.fighter, notes.last_rolls[roll.fighter] = roll.fighter, earlier
            earlier.reach(roll.span)
            return True
    return False


def gives_die(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """A roll of two dice may be thrown one die at a time."""
    first, second = earlier.throws[0], roll.throws[0]
    faces = [*first.shown, *second.shown]
    is_same = (earlier.turn, earlier.origin) == (roll.turn, roll.origin) and _are_alike(
        earlier, roll
    )
    has_room = earlier.kind and len(faces) <= notes.dice_of(earlier.kind)[0]
    if not (is_same and has_room) or first.addends or second.addends:
        return False
    first.faces, first.total = faces, None
    first.dice = first.dice and first.dice._replace(count_=len(faces))
    return True


def amends(notes: Notes, roll: OpenRoll) -> bool:
    """After a word that owns to a slip, a sum with the same face replaces his last roll.

    Other numbers leave open which roll stands, if that one is finished and on the same line.
    """
    own = takewhile(lambda one: one.fighter == roll.fighter, reversed(notes.rolls))
    earlier, throw = next((one for one in own if _are_alike(one, roll)), None), roll.throws[0]
    if earlier is None or earlier.origin != "typed":
        return False
    if throw.faces and throw.total and _values(*throw.faces) == _values(*earlier.throws[0].faces):
        earlier.throws, earlier.total, earlier.is_amended = roll.throws, roll.total, True
        earlier.reach(roll.span)
        return True
    is_other = _values(throw.total) != _values(earlier.total or earlier.throws[-1].total)
    is_rival = is_other and not (roll.again or notes.statement.has("VERSUS", "COMPARE"))
    earlier.is_withdrawn |= is_rival and earlier.line == roll.line and not earlier.lacks_total
    return False


def share_out(notes: Notes, numbers: list[Number], are_faces: bool) -> bool:
    """Gives a number each to the line's rolls: «атака 14, защита 9, с бонусами 17 и 10»."""
    recent = notes.rolls[-len(numbers) :]
    rolls = [roll for roll in recent if (roll.turn, roll.origin) == (notes.turn, "typed")]
    throws = [roll.throws[-1] for roll in rolls]
    has_room = all(not t.faces if are_faces else t.is_bare or not t.total for t in throws)
    is_repeat = [_values(throw.total) for throw in throws] == [[n.value] for n in numbers]
    if len(rolls) != len(numbers) or not has_room or is_repeat:
        return False
    for roll, throw, number in zip(rolls, throws, numbers, strict=True):
        if are_faces:
            throw.faces = [number]
        else:
            throw.take_total_for_face()
            throw.total = number
        roll.is_amended, roll.is_strained = True, bool(throw.addends)
        roll.reach(number.span)
    return True


def retells(notes: Notes, roll: OpenRoll, is_compared: bool) -> bool:
    """Whether it only repeats a roll just made. `is_compared` when it is talk about the rolls."""
    throw = roll.throws[0]
    if throw.dice:
        return False
    recent = [r for r in notes.rolls[-_RECENT:] if roll.round in (None, r.round) or not r.round]
    if not recent:
        return False
    own = [other for other in recent if _are_alike(other, roll)]
    if throw.faces and (throw.addends or throw.total):
        shown = [other for other in own if other.turn == roll.turn and other.origin != "typed"]
        return any(roll.numbers <= other.numbers for other in (recent if is_compared else shown))
    last = own[-1] if own else recent[-1]
    is_marked = roll.round is not None and roll.round == last.round
    if not (last.is_written_out or (is_marked and not roll.kind)):
        return False
    repeated = recent if is_compared else own[-2:] if is_marked or last.turn == roll.turn else []
    return bool(repeated) and roll.numbers - {0} <= {n for one in repeated for n in one.numbers}


def _remoteness(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> tuple[bool, bool]:
    """A total goes to the last re-roll, or to a roll of its own line. Faces go where none went."""
    if roll.throws[0].faces:
        is_shown_last = earlier is notes.rolls[-1] and earlier.origin != "typed"
        return earlier.is_amended, not (roll.throws[0].addends[1:] and is_shown_last)
    is_superseded = earlier.again and earlier is not notes.rolls[-1]
    return not earlier.is_rerolled or is_superseded, earlier.turn != roll.turn


def _nearby(notes: Notes, roll: OpenRoll, reach: int) -> Iterator[OpenRoll]:
    """His rolls of the same round and purpose, within `reach` turns, from the earliest."""
    for other in notes.rolls[-_RECENT:]:
        if not _are_alike(other, roll):
            continue
        is_open = other is notes.rolls[-1] and other.lacks_total
        is_same_round = roll.round == other.round or (is_open and roll.round is None)
        if (is_same_round and roll.turn - other.turn <= reach) or _awaits_total(notes, other, roll):
            yield other


def _awaits_total(notes: Notes, shown: OpenRoll, roll: OpenRoll) -> bool:
    """A face that the forum showed in his last turn may get its total in anyone's later post."""
    is_face = shown.origin != "typed" and shown.lacks_total and not shown.throws[0].promised
    is_last = shown.turn == notes.last_rolls[shown.fighter].turn
    return is_face and is_last and roll.kind is not None and roll.kind == shown.kind


def _are_alike(one: OpenRoll, other: OpenRoll) -> bool:
    if one.fighter != other.fighter and (one.fighter != NOBODY or one.turn != other.turn):
        return False
    is_same_kind = one.kind == other.kind or None in (one.kind, other.kind)
    return is_same_kind and one.in_table == other.in_table


def _gives_total(notes: Notes, earlier: OpenRoll, roll: OpenRoll, is_cued: bool) -> bool:
    """A total or a bonus comes after its face: «Выпало 7. С силой 10»."""
    last, rest, (count, sides) = earlier.throws[-1], roll.throws[0], notes.dice_of(earlier.kind)
    is_uncued_shown = earlier.origin != "typed" and not is_cued
    if rest.dice or (count > 1 and earlier is not notes.rolls[-1]):
        return False
    is_higher = earlier.turn == roll.turn and _values(rest.total) > [last.sum]
    if is_uncued_shown and not (is_higher or _awaits_total(notes, earlier, roll)):
        return False
    is_other = last.is_bare and _values(last.total) != _values(rest.total)
    if is_cued and is_other and max(_values(last.total)) <= sides:
        last.take_total_for_face()
    if rest.addends and last.adds_up and _values(rest.total) == [last.sum + rest.sum]:
        last.total = None
    is_open = earlier.lacks_total or (earlier.is_rerolled and is_cued and not earlier.total)
    if not (is_open and last.faces):
        return False
    known = last.addends or last.promised or earlier.throws[0].addends
    if _values(*rest.addends) != _values(*known):
        last.addends += rest.addends
    if earlier.is_rerolled:
        earlier.total = rest.total
    else:
        last.total = rest.total
    return True


def _gives_face(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """A sum comes after its total, as in a bot's «1d10 + 3 = 10» / «[7] + 3»."""
    first, parts = earlier.throws[0], roll.throws[0]
    is_next = earlier.turn == roll.turn or (earlier is notes.rolls[-1] and bool(parts.addends))
    is_repeated = earlier.turn == roll.turn and _values(parts.total) == _values(first.total)
    if first.faces or not first.total or not is_next or (parts.total and not is_repeated):
        return False
    earlier.is_strained = earlier is not notes.rolls[-1]
    first.faces, first.addends = parts.faces, parts.addends or first.addends
    if roll.throws[1:]:
        earlier.total, first.total = first.total, None
        earlier.throws += roll.throws[1:]
    return True


def _restates(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """A sum starts from the face just given: «опять единица! 1+3=4», «(7)» / «7+3=10»."""
    first, whole = earlier.throws[0], roll.throws[0]
    is_same_line = earlier.turn == roll.turn
    is_next = is_same_line or earlier is notes.rolls[-1]
    is_summed = bool(first.faces and first.total) and earlier.origin == "typed"
    shown = first.shown if is_same_line else first.faces
    if is_summed or not (is_next and (whole.addends or whole.total)):
        return False
    if _values(*shown) != _values(*whole.faces):
        return False
    if earlier.origin != "typed" and any(a.value for a in first.addends or first.promised):
        earlier.total = roll.total or whole.total
        return True
    first.take_total_for_face()
    first.addends, first.total = whole.addends, whole.total
    earlier.throws[1:], earlier.total = earlier.throws[1:] + roll.throws[1:], roll.total
    return True


def _sums_up(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """«10+6+3=19» or «13+6=19» after a roll and its re-roll gives their total."""
    whole, throws = roll.throws[0], earlier.throws
    own = [other for other in notes.rolls[-_RECENT:] if _are_alike(other, earlier)]
    before = own[: own.index(earlier)][-1:]
    if not throws[1:] and before and (earlier.again or earlier.origin != "typed"):
        throws = before[0].throws + throws
    faces = [face for throw in throws for face in _values(*throw.shown)[:1]]
    if not (faces[1:] and whole.total):
        return False
    first, terms = _values(*whole.faces), _values(*whole.addends)
    starts = faces[:1], _values(throws[0].total), [throws[0].sum]
    are_faces = first in starts and Counter(faces[1:]) <= Counter(terms)
    if first == [sum(faces)]:
        earlier.throws[-1].addends = earlier.throws[-1].addends or whole.addends
    elif not (are_faces or [*first, *terms] == [throw.sum for throw in throws]):
        return False
    elif not any(t.addends or t.promised or (t.total and not t.adds_up) for t in throws):
        rest = list(whole.addends)
        for face in faces[1:]:
            del rest[_values(*rest).index(face)]
        throws[-1 if earlier.origin == "typed" else 0].addends = rest
        for throw in throws:
            throw.total = None
    earlier.total = whole.total
    return True


def _values(*numbers: Number | Addend | None) -> list[int]:
    return [number.value for number in numbers if number]
