"""A player's own way of writing, which only all his rolls together show."""

from collections import defaultdict

from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.record import Addend, Number

_USUALLY = 0.75


def put_faces_first(draft: Draft) -> None:
    """In «3+7», «3+2», «3+9» it is the first number that never changes, so that is the bonus."""
    sums: dict[str, dict[str | None, list[OpenThrow]]] = defaultdict(lambda: defaultdict(list))
    for roll in draft.entries:
        if isinstance(roll, OpenRoll) and roll.origin == "typed" and _is_plain(roll.throws[0]):
            sums[roll.fighter][roll.kind].append(roll.throws[0])
    leads = {name: [_lead(throws) for throws in own.values()] for name, own in sums.items()}
    everyone = [lead for own in leads.values() for lead in own]
    for name, own in sums.items():
        if any(min(each) >= 0 and sum(each) > 1 for each in (leads[name], everyone)):
            for throw in (throw for throws in own.values() for throw in throws):
                bonus, face = throw.faces[0], throw.addends[0]
                throw.faces[0], throw.addends[0] = Number(*face[:2]), Addend(*bonus)


def drop_strays(draft: Draft) -> None:
    """One who writes every sum out does not also roll a bare number: «Ставлю 3. Атака 7+6=13».

    It is dropped only where it cannot stand for a roll: before the first sum, or beside one.
    """
    rolls = [entry for entry in draft.entries if isinstance(entry, OpenRoll)]
    sums = [roll for roll in rolls if roll.throws[0].faces and roll.throws[0].addends]
    if len(sums) == len(rolls) or len(sums) < _USUALLY * len(rolls):
        return
    turns = {(roll.fighter, roll.turn) for roll in sums}
    strays = {
        roll
        for roll in rolls
        if _is_bare(roll) and ((roll.fighter, roll.turn) in turns or _is_early(roll, sums[0]))
    }
    draft.entries = [e for e in draft.entries if not (isinstance(e, OpenRoll) and e in strays)]


def _is_bare(roll: OpenRoll) -> bool:
    is_plain = roll.origin == "typed" and not (roll.kind or roll.again or roll.in_table)
    return is_plain and len(roll.throws) == 1 and not (roll.throws[0].faces or roll.throws[0].dice)


def _is_early(roll: OpenRoll, first: OpenRoll) -> bool:
    return roll.span < first.span and roll.round is None and first.round is not None


def _is_plain(throw: OpenThrow) -> bool:
    is_sum = len(throw.faces) == 1 and bool(throw.addends) and not throw.dice
    return is_sum and throw.addends[0].value > 0 and not throw.addends[0].named


def _lead(throws: list[OpenThrow]) -> int:
    """How many more values the second number takes than the first."""
    seconds = {throw.addends[0].value for throw in throws}
    return len(seconds) - len({throw.faces[0].value for throw in throws})
