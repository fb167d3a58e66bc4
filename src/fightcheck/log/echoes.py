"""Tells a roll from its retelling: «10 против 7», or a sum typed under the forum's own dice."""

from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.record import Entry, Number

_RECENT = 4


def drop_echoes(draft: Draft) -> None:
    """Folds each retelling into the roll that it retells, and drops rolls that have no number."""
    kept: list[Entry | OpenRoll] = []
    recent: dict[str, list[OpenRoll]] = {}
    everyone: list[OpenRoll] = []
    for entry in draft.entries:
        if isinstance(entry, OpenRoll) and not entry.in_table:
            if entry.throws[0].is_empty and entry.origin in ("typed", "button"):
                if entry.origin == "typed":
                    continue
                entry.origin = "hidden"
                draft.remark("unread", "no-result", entry.span, entry.fighter)
            own = recent.setdefault(entry.fighter, [])
            if entry.origin == "typed" and _retells(
                entry, own[-_RECENT:], everyone[-2 * _RECENT :]
            ):
                continue
            _untangle_reroll(entry)
            own.append(entry)
            everyone.append(entry)
        kept.append(entry)
    draft.entries = kept


def _retells(roll: OpenRoll, own: list[OpenRoll], everyone: list[OpenRoll]) -> bool:
    throw = roll.throws[0]
    own = [r for r in own if r.round == roll.round or None in (r.round, roll.round)]
    own = [r for r in own if roll.kind in (None, r.kind) or r.kind is None]
    if not own or roll.again:
        return False
    if throw.total and not throw.faces:
        is_marked = roll.round is not None and roll.round == own[-1].round
        told = [
            r
            for r in (
                own if roll.kind else [r for r in everyone if r.round == own[-1].round][-_RECENT:]
            )
            if r.throws[0].faces or is_marked
        ]
        if any(throw.total.value in _totals(r, own) for r in told):
            return True
        if own[-1].turn == roll.turn and own[-1].origin != "typed":
            own[-1].total = throw.total
            return True
        return False
    return any(_fold(roll, earlier, own) for earlier in reversed(own[-2:]))


def _totals(roll: OpenRoll, own: list[OpenRoll]) -> set[int]:
    """What a roll may be said to have come to."""
    written = {n.value for n in (roll.total, *(throw.total for throw in roll.throws)) if n}
    first = roll.throws[0].closed()
    faces = sum(face.value for throw in roll.throws for face in throw.faces)
    whole = faces + sum(addend.value for addend in first.addends)
    if len(own) > 1 and roll is own[-1] and own[-2].throws[0].faces:
        written.add(whole + own[-2].throws[0].faces[0].value)
    return written | {whole}


def _fold(roll: OpenRoll, earlier: OpenRoll, own: list[OpenRoll]) -> bool:
    """Takes what a typed sum adds to the roll whose face or total it starts from."""
    throw, first, last = roll.throws[0], earlier.throws[0], own[-1]
    start = throw.faces[0].value
    is_same_face = bool(first.faces) and first.faces[0].value == start
    is_near = last.turn == roll.turn or (last.turn == roll.turn - 1 and roll.kind is None)
    was_rerolled = len(earlier.throws) > 1 or (
        earlier is not last and last.kind in (None, earlier.kind)
    )
    if not is_near:
        return False
    if (
        was_rerolled
        and throw.total
        and (
            is_same_face
            or start in _totals(earlier, [])
            or (first.total and first.total.value == start)
        )
    ):
        again = last.throws[-1].faces
        if again and any(addend.value == again[0].value for addend in throw.addends):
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


def _untangle_reroll(roll: OpenRoll) -> None:
    """«Переброс: 13+4=17» and «крит: 10+4+3=17» retell the first throw around the new face."""
    if len(roll.throws) != 2:
        return
    first, second = roll.throws
    if not (second.faces and second.addends and first.faces):
        return
    extra = list(second.addends)
    if second.faces[0].value == first.faces[0].value and len(extra) > len(first.addends) > 0:
        for addend in first.addends:
            same = next((other for other in reversed(extra) if other.value == addend.value), None)
            extra = [other for other in extra if other is not same]
    elif not (first.total and second.faces[0].value == first.total.value and first.addends):
        return
    if len(extra) == 1:
        roll.throws[1] = OpenThrow([Number(extra[0].value, extra[0].span)])
        roll.total = roll.total or second.total
