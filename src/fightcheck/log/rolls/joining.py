"""Whether numbers are a roll of their own, the rest of an earlier one, or only retell it."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from fightcheck.log.notes import Notes
from fightcheck.log.record import Addend, Number
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.rolls.throws import is_strained
from fightcheck.log.words.scanner import Token, words_of

_RECENT = 6


def join(notes: Notes, roll: OpenRoll, is_cued: bool) -> bool:
    """Adds a roll's numbers to the earlier roll that lacks them, if there is one.

    `is_cued` when words or brackets say what its first number is.
    """
    throw, nearby = roll.throws[0], list(_nearby(notes, roll, 3 if is_cued and roll.round else 1))
    nearby.sort(key=lambda earlier: _remoteness(notes, earlier, roll))
    for earlier in nearby:
        if roll.origin != "typed":
            is_joined = _gives_die(notes, earlier, roll)
        elif throw.faces:
            is_joined = _sums_up(notes, earlier, roll) or _restates(notes, earlier, roll)
            is_joined = is_joined or _gives_face(notes, earlier, roll, is_cued)
        else:
            is_joined = _gives_total(notes, earlier, roll, is_cued)
        if is_joined or (roll.origin == "typed" and _gives_die(notes, earlier, roll)):
            earlier.kind, earlier.target = earlier.kind or roll.kind, earlier.target or roll.target
            earlier.reach(roll.span)
            earlier.is_amended = True
            earlier.is_strained |= roll.origin == earlier.origin == "typed" and _is_crossed(
                notes, earlier
            )
            return True
    return False


def corrects(notes: Notes, roll: OpenRoll) -> bool:
    """Puts his last roll right, if the face is the same and the line owns to a slip."""
    own = takewhile(lambda one: one.fighter == roll.fighter, reversed(notes.rolls[-_RECENT:]))
    earlier, throw = next((one for one in own if _are_alike(one, roll)), None), roll.throws[0]
    if earlier is None or earlier.origin != "typed" or earlier.throws[1:] or not throw.total:
        return False
    if not throw.faces or _values(*throw.faces) != _values(*earlier.throws[0].faces):
        return False
    if not _slips(notes):
        return False
    earlier.throws, earlier.total, earlier.is_amended = roll.throws, roll.total, True
    earlier.reach(roll.span)
    return True


def take_back(notes: Notes, roll: OpenRoll) -> None:
    """Withdraws his finished roll earlier in the line, if a word that owns to a slip follows it."""
    earlier, line = notes.roll_at_hand, notes.sentence.line
    if earlier is None or earlier.line != roll.line or earlier.origin != "typed":
        return
    if _are_alike(earlier, roll) and not (earlier.lacks_total or roll.again):
        slips = (line.offset(word.start) for word in _slips(notes))
        earlier.is_withdrawn |= any(earlier.span.end <= at < roll.span.end for at in slips)


def _slips(notes: Notes) -> list[Token]:
    return [word for word in words_of(notes.sentence.line.text) if "CORRECTS" in word.classes]


def share_out(notes: Notes, numbers: list[Number], are_faces: bool) -> bool:
    """Gives a number each to the line's rolls: «атака 14, защита 9, с бонусами 17 и 10»."""
    rolls = [
        r for r in notes.rolls[-len(numbers) :] if r.turn == notes.turn and r.origin == "typed"
    ]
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
        roll.is_amended = True
        roll.is_strained = bool(throw.addends) or is_strained(notes, roll)
    return True


def retells(notes: Notes, roll: OpenRoll, is_compared: bool) -> bool:
    """Whether it only repeats a roll just made. `is_compared` when it is talk about the rolls."""
    throw = roll.throws[0]
    recent = [r for r in notes.rolls[-_RECENT:] if roll.round in (None, r.round) or not r.round]
    if throw.dice or not recent:
        return False
    own = [other for other in recent if _are_alike(other, roll)]
    if throw.faces and (throw.addends or throw.total or roll.throws[1:]):
        shown = [other for other in own if other.turn == roll.turn and other.origin != "typed"]
        return any(roll.numbers <= other.numbers for other in (recent if is_compared else shown))
    last = own[-1] if own else recent[-1]
    is_marked = roll.round is not None and roll.round == last.round
    if is_compared and (last.is_written_out or is_marked):
        return roll.numbers - {0} <= set().union(*(other.numbers for other in recent))
    is_near = is_marked or last.turn == roll.turn or (last.origin != "typed" and not throw.faces)
    is_repeat = is_near and (last.is_written_out or (is_marked and not roll.kind))
    return is_repeat and any(roll.numbers - {0} <= other.numbers for other in own[-2:])


def _is_crossed(notes: Notes, roll: OpenRoll) -> bool:
    """Whether the line gave this roll its rest only after another roll's face and total."""
    last = notes.rolls[-1]
    throw = last.throws[0]
    is_whole = bool(throw.faces and throw.total) and not last.is_amended
    return last is not roll and last.turn == roll.turn and is_whole


def _remoteness(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> tuple[bool, ...]:
    """A total goes to the last re-roll, or to a roll of its own line. Faces go where none went."""
    throw = roll.throws[0]
    if roll.origin != "typed" or throw.faces:
        may_be_reroll = earlier.again or (earlier is notes.rolls[-1] and earlier.origin != "typed")
        is_summary = throw.addends[1:] and not roll.kind
        return earlier.is_amended, not (may_be_reroll and is_summary)
    is_superseded = earlier.again and earlier is not notes.rolls[-1]
    return not earlier.is_rerolled, earlier.turn != roll.turn, is_superseded


def _nearby(notes: Notes, roll: OpenRoll, reach: int) -> Iterator[OpenRoll]:
    """His rolls of the same round and purpose, within `reach` turns, from the earliest."""
    for other in (one for one in notes.rolls[-_RECENT:] if one.fighter == roll.fighter):
        is_open = other is notes.rolls[-1] and other.origin == "typed" and other.lacks_total
        is_near = roll.turn - other.turn <= reach or (other.is_rerolled and is_open)
        if (
            is_near
            and _are_alike(other, roll)
            and roll.round in (other.round, None if is_open else -1)
        ):
            yield other


def _are_alike(one: OpenRoll, other: OpenRoll) -> bool:
    is_same_kind = one.kind == other.kind or None in (one.kind, other.kind)
    return is_same_kind and (one.fighter, one.in_table) == (other.fighter, other.in_table)


def _gives_die(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """A roll of two dice may be thrown one die at a time."""
    first, second = earlier.throws[0], roll.throws[0]
    faces = [*first.shown, *second.shown]
    is_same = earlier.kind and (earlier.turn, earlier.origin) == (roll.turn, roll.origin)
    if (
        not is_same
        or first.addends
        or second.addends
        or len(faces) > notes.dice_of(earlier.kind)[0]
    ):
        return False
    first.faces, first.total = faces, None
    first.dice = first.dice and first.dice._replace(count_=len(faces))
    return True


def _gives_total(notes: Notes, earlier: OpenRoll, roll: OpenRoll, is_cued: bool) -> bool:
    """«Выпало 7. С силой 10», «кубик 7» / «бонус +3» / «итого 10»."""
    last, rest = earlier.throws[-1], roll.throws[0]
    is_shown = earlier.origin != "typed"
    is_passed = earlier is not notes.rolls[-1] and notes.dice_of(earlier.kind)[0] > 1
    if rest.dice or is_passed or (is_shown and earlier.turn != roll.turn and not is_cued):
        return False
    is_face = is_cued or (roll.kind and not earlier.kind and earlier is not notes.rolls[-1])
    is_other = last.is_bare and _values(last.total) != _values(rest.total)
    if is_face and is_other and max(_values(last.total)) <= notes.dice_of(earlier.kind)[1]:
        last.take_total_for_face()
    if rest.addends and last.adds_up and _values(rest.total) == [last.sum + rest.sum]:
        last.total = None
    is_open = earlier.lacks_total or (earlier.is_rerolled and is_cued and not earlier.total)
    if not (is_open and (last.faces or is_shown)):
        return False
    if is_shown and not is_cued and (notes.statement.unknown or _values(rest.total) <= [last.sum]):
        return False
    if _values(*rest.addends) != _values(
        *(last.addends or last.promised or earlier.throws[0].addends)
    ):
        last.addends += rest.addends
    if earlier.is_rerolled:
        earlier.total = rest.total
    else:
        last.total = rest.total
    return True


def _gives_face(notes: Notes, earlier: OpenRoll, roll: OpenRoll, is_cued: bool) -> bool:
    """«Итог: 10. (7 + 3)», «1d10 + 3 = 10» / «[7] + 3»."""
    first, parts = earlier.throws[0], roll.throws[0]
    if first.faces or not first.total or earlier.throws[1:]:
        return False
    is_same_line = earlier.turn == roll.turn
    is_repeated = is_same_line and _values(roll.total or parts.total) == _values(first.total)
    is_explained = parts.total is None and (is_cued or parts.sum == first.total.value)
    is_next = is_same_line or (earlier is notes.rolls[-1] and not roll.kind and bool(parts.addends))
    if not (is_next and (is_explained or is_repeated)):
        return False
    earlier.is_strained = earlier is not notes.rolls[-1]
    first.faces, first.addends = parts.faces, parts.addends or first.addends
    if roll.throws[1:]:
        earlier.total, first.total = first.total, None
        earlier.throws += roll.throws[1:]
    return True


def _restates(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """A sum that starts from the face just given: «опять единица! 1+3=4», «(7)» / «7+3=10»."""
    first, whole = earlier.throws[0], roll.throws[0]
    is_same_line = earlier.turn == roll.turn
    is_next = is_same_line or (earlier is notes.rolls[-1] and not (roll.kind and first.total))
    shown = first.shown if is_same_line else first.faces
    if not (is_next and (whole.addends or whole.total)) or earlier.throws[1:]:
        return False
    if _values(*shown) != _values(*whole.faces):
        return False
    has_bonus = any(addend.value for addend in first.addends or first.promised)
    is_summed = bool(first.faces and first.total) and earlier.origin == "typed"
    if is_summed and not (whole.addends[len(first.addends) :] or roll.throws[1:]):
        return False
    if has_bonus and earlier.origin != "typed":
        total = roll.total or whole.total
        earlier.total = total if _values(total) != [first.sum] else earlier.total
        return True
    first.take_total_for_face()
    first.addends, first.total = whole.addends, whole.total
    earlier.throws += roll.throws[1:]
    earlier.total = roll.total
    return True


def _sums_up(notes: Notes, earlier: OpenRoll, roll: OpenRoll) -> bool:
    """«10+6+3=19» or «13+6=19» after a roll and its re-roll gives their total."""
    whole, throws = roll.throws[0], earlier.throws
    own = [other for other in notes.rolls[-_RECENT:] if _are_alike(other, earlier)]
    before = own[: own.index(earlier)][-1:]
    if not throws[1:] and before and (earlier.again or earlier.origin != "typed"):
        throws = before[0].throws + throws
    first, *rerolls = [_values(*throw.shown)[:1] for throw in throws]
    terms = Counter(_values(*whole.addends))
    starts = [first, _values(throws[0].total), [throws[0].sum]]
    if rerolls and _values(*whole.faces) == [sum(first) + sum(map(sum, rerolls))] and whole.total:
        earlier.throws[-1].addends, earlier.total = (
            earlier.throws[-1].addends or whole.addends,
            whole.total,
        )
        return True
    if not (rerolls and whole.total and _values(*whole.faces) in starts):
        return False
    if not Counter(face for faces in rerolls for face in faces) <= terms:
        return False
    if not any(t.addends or t.promised or (t.total and not t.adds_up) for t in throws):
        rest = list(whole.addends)
        for faces in rerolls:
            del rest[_values(*rest).index(faces[0])]
        throws[-1 if earlier.origin == "typed" else 0].addends = rest
        for throw in throws:
            throw.total = None
    earlier.total = whole.total
    return True


def _values(*numbers: Number | Addend | None) -> list[int]:
    return [number.value for number in numbers if number]
