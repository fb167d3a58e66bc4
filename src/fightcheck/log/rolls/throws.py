"""Puts the numbers of a phrase into a roll, each by the role that the grammar gave it."""

from fightcheck.log.notes import Notes
from fightcheck.log.record import Addend, Dice, Number
from fightcheck.log.rolls.modifiers import note_reason
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ADDENDS, FACES
from fightcheck.log.words.scanner import Token, dice_of

_NAMING = ("BONUS", "LABEL", "CAUSE", "BEHIND", "BECAUSE", "FROM")
_FILLING = frozenset([*FACES, *ADDENDS, "SECOND", "SUM"])
_PERCENTILE = 100


def fill(notes: Notes, roll: OpenRoll, phrase: Phrase) -> None:
    addends = {part.one(*ADDENDS): part for part in phrase.within("addend", "bonus")}
    for terminal, token in phrase:
        if terminal not in _FILLING:
            continue
        if terminal in FACES:
            _add_face(notes, roll, token)
        elif terminal == "SECOND":
            _throw_again(notes, roll, token)
        elif terminal in ADDENDS and token not in addends:
            roll.throws[-1].addends.append(Addend(*notes.number(token), named=True))
        elif terminal in ADDENDS:
            _add(notes, roll, addend_of(notes, addends[token]))
            note_reason(notes, roll, addends[token])
        elif terminal == "SUM":
            set_total(roll, notes.number(token) if token.text != "00" else _face(notes, token))
    roll.reach(notes.span_of(phrase))
    roll.is_strained = roll.is_strained or is_strained(notes, roll)


def is_strained(notes: Notes, roll: OpenRoll) -> bool:
    """Whether its numbers make too odd a roll to be trusted, unless they add up."""
    first, sides = roll.throws[0], notes.dice_of(roll.kind)[1]
    faces = [face.value for throw in roll.throws for face in throw.faces]
    addends = [addend for throw in roll.throws for addend in throw.addends]
    if (first.dice and not first.dice.sides) or (roll.throws[1:] and _is_odd_reroll(notes, roll)):
        return True
    is_late = bool(addends and first.faces) and addends[0].span < first.faces[0].span
    is_sum = notes.statement.has("EQUALS") and bool(addends) and not (roll.throws[1:] or is_late)
    total = roll.total or roll.throws[-1].total
    gap = total.value - sum(faces) - sum([addend.value for addend in addends]) if total else 0
    is_partial = roll.again or len(first.faces) > 1
    if not faces or is_sum or is_partial or (roll.throws[1:] and abs(gap) in faces):
        return False
    most = largest_bonus(sides)
    is_lowered = gap < 0 and not addends and len(notes.system.rolls) == 1
    return abs(gap) > most + (not addends) or is_lowered or (is_late and gap != 0)


def largest_bonus(sides: int) -> int:
    """The most that is likely to be added to such a die."""
    return sides // 2 + 2


def _is_odd_reroll(notes: Notes, roll: OpenRoll) -> bool:
    """Whether the top face is missing where a re-roll needs it, or stands where none does."""
    sides = notes.dice_of(roll.kind)[1]
    tops = [any(face.value == sides for face in throw.faces) for throw in roll.throws]
    is_unearned = not tops[0] and not notes.statement.has("AGAIN")
    is_inverted = not roll.throws[0].faces and any(tops)
    is_off_the_die = any(face.value > sides for throw in roll.throws[1:] for face in throw.faces)
    return is_unearned or is_inverted or is_off_the_die or not all(tops[1:-1])


def addend_of(notes: Notes, part: Phrase) -> Addend:
    (token,) = part.all(*ADDENDS)
    value = -abs(token.value) if part.has("MINUS") else token.value
    return Addend(value, notes.span(token), part.has(*_NAMING))


def note_dice(notes: Notes, throw: OpenThrow, part: Phrase) -> None:
    """Dice may be named in pieces: «2 куба», «с 10 гранями»."""
    count, sides = throw.dice[:2] if throw.dice else (1, 0)
    if die := part.one("DIE"):
        count, sides = dice_of(die)
        throw.promised = tuple([Addend(*notes.number(t), named=True) for t in part.all("PROMISED")])
    if number := part.one("DICE"):
        count = number.value
    if number := part.one("SIDED"):
        sides = number.value
    throw.dice = Dice(count, sides, notes.span_of(part))


def set_total(roll: OpenRoll, number: Number) -> None:
    """A total after a re-roll is the whole roll's, unless the re-roll has a sum of its own."""
    first, last = roll.throws[0], roll.throws[-1]
    has_own_sum = first is last or (last.addends and (first.addends or first.total))
    if last.total is None and has_own_sum:
        last.total = number
    else:
        roll.total = number


def count_of_dice(notes: Notes, roll: OpenRoll) -> int:
    dice = roll.throws[-1].dice
    return dice.count_ if dice else notes.dice_of(roll.kind)[0]


def shows_top(notes: Notes, roll: OpenRoll) -> bool:
    """Whether its last throw may have earned a re-roll."""
    last, sides = roll.throws[-1], notes.dice_of(roll.kind)[1]
    has_rerolls = any(kind.again for kind in notes.system.rolls.values())
    return has_rerolls and any(face.value == sides for face in last.shown)


def _face(notes: Notes, token: Token) -> Number:
    """A dash before a face is no minus, and «00» is a hundred."""
    return Number(_PERCENTILE if token.text == "00" else abs(token.value), notes.span(token))


def _add_face(notes: Notes, roll: OpenRoll, token: Token) -> None:
    """A sum in brackets shows what the number before it was: in «выкинул 12 (8+4)», a total."""
    last = roll.throws[-1]
    if token.depth and len(last.faces) >= count_of_dice(notes, roll) and not last.addends:
        said = last.faces.pop()
        last.total = last.total or (said if said.value != token.value else None)
    last.faces.append(_face(notes, token))


def _throw_again(notes: Notes, roll: OpenRoll, token: Token) -> None:
    """A bare number before a re-roll was a face. In «10 (крит) +3 +4» the order is left open."""
    last = roll.throws[-1]
    if last.total and last.total.value <= notes.dice_of(roll.kind)[1]:
        last.take_total_for_face()
    is_open = not (last.faces or last.total) or 0 < len(last.faces) < count_of_dice(notes, roll)
    is_top = token.value == notes.dice_of(roll.kind)[1]
    is_summed = last.faces and last.total and last.faces[0].span < last.total.span
    if token.type == "SIGNED" and not (roll.throws[1:] or is_summed):
        last.addends.append(Addend(*notes.number(token)))
    elif is_open or (is_top and token.depth and not last.faces):
        last.faces.append(notes.number(token))
    else:
        roll.throws.append(OpenThrow([notes.number(token)]))


def _add(notes: Notes, roll: OpenRoll, addend: Addend) -> None:
    """An addend that nothing names may be a further die: «3d6 = 1+2+6»."""
    last = roll.throws[-1]
    is_die = not (addend.named or last.addends) and addend.value > 0
    if is_die and 0 < len(last.faces) < count_of_dice(notes, roll):
        last.faces.append(Number(addend.value, addend.span))
    else:
        last.addends.append(addend)
