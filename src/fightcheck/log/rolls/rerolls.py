"""When a further number is a re-roll of a roll rather than a roll of its own."""

from dataclasses import replace

from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.record import Entry, Number
from fightcheck.log.words.scanner import Token
from fightcheck.span import Span

_LOOKBACK = 20


def is_called(draft: Draft, cue: Token, earlier: OpenRoll) -> bool:
    """«Переброс» says so outright. The spec's «крит» does only after the die's top face."""
    return not cue.meanings or _is_top(draft, earlier)


def follows_own(draft: Draft, cue: Token, roll: OpenRoll) -> bool:
    """Whether a roll written apart re-rolls the fighter's last one of the same round."""
    recent = (e for e in reversed(draft.entries[-_LOOKBACK:]) if isinstance(e, OpenRoll))
    earlier = next((r for r in recent if r is not roll and r.fighter == roll.fighter), None)
    if earlier is None or (roll.round and earlier.round and roll.round != earlier.round):
        return False
    return is_called(draft, cue, earlier)


def is_implied(draft: Draft, roll: OpenRoll) -> bool:
    """With no word for it, only a number right after the top face is one: «10 и 7, итого 20»."""
    if not any(kind.again for kind in draft.system.rolls.values()):
        return False
    throw, sides = roll.throws[0], draft.dice_of(roll.kind)[1]
    is_bare_top = not throw.faces and throw.total is not None and throw.total.value == sides
    is_summed_up = not draft.sentence.types.isdisjoint(["EQUALS", "TOTAL"])
    return _is_top(draft, roll) or (is_bare_top and is_summed_up)


def is_too_low_for_total(draft: Draft, roll: OpenRoll, number: Number) -> bool:
    """The 1 of «выпало 10 и ещё 1» can only be the re-roll."""
    throw = roll.throws[0]
    is_bare = is_implied(draft, roll) and bool(throw.faces) and not (throw.total or throw.addends)
    return is_bare and number.value < throw.faces[0].value


def throw_again(draft: Draft, roll: OpenRoll) -> None:
    """Opens the re-roll. A bare number before it was a face, if the die has such a one."""
    last = roll.throws[-1]
    if last.total and not last.faces and last.total.value <= draft.dice_of(roll.kind)[1]:
        last.faces, last.total = [last.total], None
    roll.throws.append(OpenThrow())


def widen_total(roll: OpenRoll) -> None:
    """Brackets that hold both faces explain the whole roll's total: «18 (10 и 5 за крит)»."""
    first = roll.throws[0]
    if roll.throws[1:] and first.total and first.faces and first.total.span < first.faces[0].span:
        roll.total, first.total = roll.total or first.total, None


def part_repeats(draft: Draft) -> None:
    """A whole second sum that nothing earned, and that is added to nothing, is a second try."""
    entries: list[Entry | OpenRoll] = []
    for entry in draft.entries:
        entries.append(entry)
        if isinstance(entry, OpenRoll) and _is_second_try(draft, entry):
            throw = entry.throws.pop()
            span = Span(throw.faces[0].span.start, entry.span.end)
            throw.total, entry.total = throw.total or entry.total, None
            entries.append(replace(entry, span=span, throws=[throw]))
            entry.span = Span(entry.span.start, (entry.throws[0].total or throw.faces[0]).span.end)
    draft.entries = entries


def _is_second_try(draft: Draft, roll: OpenRoll) -> bool:
    if len(roll.throws) != 2 or _is_top(draft, replace(roll, throws=roll.throws[:1])):
        return False
    first, second = roll.throws
    if roll.total and first.total and first.faces and second.faces and not second.total:
        bonus = first.total.value - first.faces[0].value
        return roll.total.value - second.faces[0].value == bonus
    if roll.total:
        return False
    return all(throw.faces and throw.addends and throw.adds_up for throw in roll.throws)


def _is_top(draft: Draft, roll: OpenRoll) -> bool:
    faces, sides = roll.throws[0].faces, draft.dice_of(roll.kind)[1]
    return len(roll.throws) == 1 and any(face.value == sides for face in faces)
