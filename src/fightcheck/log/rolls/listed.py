"""Faces listed before their purposes: «кубики 12 и 9, атака 15, защита 10»."""

from itertools import groupby, pairwise

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.record import Number


def hand_out_faces(draft: Draft) -> None:
    """Gives each listed face to the roll that names its purpose, and drops the list."""
    if len(draft.system.rolls) < 2:
        return
    rolls = [e for e in draft.entries if isinstance(e, OpenRoll) and not e.in_table]
    runs = [list(run) for _, run in groupby(rolls, lambda r: (r.fighter, r.round, not r.kind))]
    spent: set[OpenRoll] = set()
    for listed, named in pairwise(runs):
        faces = _faces(listed)
        if len(faces) > 1 and _follows(listed[-1], named[0]) and _fit(faces, named):
            for face, roll in zip(faces, named, strict=True):
                roll.throws[0].faces = roll.throws[0].faces or [face]
            spent.update(listed)
    if spent:
        draft.entries = [e for e in draft.entries if not (isinstance(e, OpenRoll) and e in spent)]


def _faces(rolls: list[OpenRoll]) -> list[Number]:
    """Nothing, unless the rolls are typed numbers with no purpose and no bonus."""
    faces: list[Number] = []
    for roll in rolls:
        throw, *others = roll.throws
        if (
            roll.kind
            or roll.is_check
            or roll.origin != "typed"
            or others
            or throw.addends
            or throw.promised
        ):
            return []
        faces += throw.faces
        faces += [throw.total] if throw.total and not throw.is_plain_sum else []
    return faces


def _follows(last: OpenRoll, first: OpenRoll) -> bool:
    is_same_fighter = (last.fighter, last.round) == (first.fighter, first.round)
    return is_same_fighter and first.turn - last.turn <= 1


def _fit(faces: list[Number], rolls: list[OpenRoll]) -> bool:
    """One face for each purpose, and no other face written there."""
    return len(faces) == len(rolls) == len({roll.kind for roll in rolls}) and all(
        roll.origin == "typed" and [n.value for n in roll.throws[0].faces] in ([], [face.value])
        for face, roll in zip(faces, rolls, strict=True)
    )
