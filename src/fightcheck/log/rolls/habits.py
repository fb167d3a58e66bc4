"""A player's own way of writing, which only all his rolls together show."""

from collections import defaultdict

from fightcheck.log.notes import Notes
from fightcheck.log.record import Addend, Number
from fightcheck.log.rolls.open_roll import OpenThrow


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


def _is_plain(throw: OpenThrow) -> bool:
    is_sum = len(throw.faces) == 1 and bool(throw.addends) and not throw.dice
    return is_sum and throw.addends[0].value > 0 and not throw.addends[0].named


def _lead(throws: list[OpenThrow]) -> int:
    """How many more values the second number takes than the first."""
    seconds = {throw.addends[0].value for throw in throws}
    return len(seconds) - len({throw.faces[0].value for throw in throws})
