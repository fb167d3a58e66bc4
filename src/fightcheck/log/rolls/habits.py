"""A player's own way of writing, which only all his rolls together show."""

from collections import defaultdict

from fightcheck.log.notes import Notes
from fightcheck.log.record import Addend, Number
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.rolls.throws import largest_bonus

_SMALLEST_DIE = 10
"""On a smaller die a bonus may be as large as any face."""


def put_faces_first(notes: Notes) -> None:
    """In «3+7», «3+2», «3+9» it is the first number that never changes, so that is the bonus."""
    sums: dict[str, dict[str | None, list[OpenThrow]]] = defaultdict(lambda: defaultdict(list))
    for roll in notes.rolls:
        if roll.origin == "typed" and _is_plain(roll.throws[0]):
            sums[roll.fighter][roll.kind].append(roll.throws[0])
    leads = {name: [_lead(throws) for throws in own.values()] for name, own in sums.items()}
    everyone = [lead for own in leads.values() for lead in own]
    for name, own in sums.items():
        if any(min(each) >= 0 and sum(each) > 1 for each in (leads[name], everyone)):
            for throw in (throw for throws in own.values() for throw in throws):
                bonus, face = throw.faces[0], throw.addends[0]
                throw.faces[0], throw.addends[0] = Number(*face[:2]), Addend(*bonus)


def may_be_swapped(notes: Notes, roll: OpenRoll) -> bool:
    """A lone «3+14» has a face for its bonus, and nothing shows which way he writes."""
    throw, sides = roll.throws[0], notes.dice_of(roll.kind)[1]
    fighter = notes.roster.fighters.get(roll.fighter)
    if not (fighter and len(throw.faces) == 1 and throw.addends and sides >= _SMALLEST_DIE):
        return False
    addend = throw.addends[0]
    if not (2 * throw.faces[0].value <= sides and largest_bonus(sides) < addend.value <= sides):
        return False
    his = [one for one in notes.rolls if one.fighter == roll.fighter]
    alike = (one for one in his if one is not roll and one.kind == roll.kind)
    habit = {other.value for one in alike for other in one.throws[0].addends}
    if habit and throw.faces[0].value not in habit:
        return False
    others = (other for one in his for other in one.throws[0].addends if other is not addend)
    is_usual = any(other.value == addend.value for other in others)
    return not is_usual and all(one.value != addend.value for one in fighter.bonuses.values())


def _is_plain(throw: OpenThrow) -> bool:
    is_sum = len(throw.faces) == 1 and bool(throw.addends) and not throw.dice
    return is_sum and throw.addends[0].value > 0 and not throw.addends[0].named


def _lead(throws: list[OpenThrow]) -> int:
    """How many more values the second number takes than the first."""
    seconds = {throw.addends[0].value for throw in throws}
    return len(seconds) - len({throw.faces[0].value for throw in throws})
