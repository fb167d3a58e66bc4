"""What the reader took in one way of several. The referee tries the fight in the other ways too."""

from collections.abc import Iterator, Mapping, Sequence

from fightcheck.log.notes import Notes
from fightcheck.log.record import (
    Entry,
    Guess,
    Modifier,
    Record,
    Remark,
    StatedValues,
    Victory,
    WrittenRoll,
)
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.rolls.throws import largest_bonus
from fightcheck.messages import Message
from fightcheck.span import Span


def guesses_of(
    notes: Notes, record: Record, owners: Sequence[Mapping[Span, str]]
) -> Iterator[Guess]:
    """`owners` are the other ways to deal the entries of strangers out."""
    rivals = tuple(record._replace(entries=_owned(record.entries, each)) for each in owners)
    yield from (guess._replace(rivals=rivals) for guess in notes.guesses)
    yield from (_about_modifier(record, span) for span in notes.unexplained)
    yield from _about_order(notes, record)


def _owned(entries: Sequence[Entry], owners: Mapping[Span, str]) -> tuple[Entry, ...]:
    return tuple(
        entry._replace(fighter=owners[entry.span])
        if entry.span in owners and not isinstance(entry, StatedValues | Victory)
        else entry
        for entry in entries
    )


def _about_modifier(record: Record, span: Span) -> Guess:
    """With no reason given, the words may only recall a bonus that the rules give anyway."""
    rest = (e for e in record.entries if not (isinstance(e, Modifier) and e.span == span))
    doubt = Remark("unread", Message("log.unexplained-modifier"), span)
    return Guess(doubt, (span,), (record._replace(entries=tuple(rest)),))


def _about_order(notes: Notes, record: Record) -> Iterator[Guess]:
    """Some players, or all, may write the bonus ahead of the face: «3+7», «3+2», «3+9»."""
    sums = [roll for roll in notes.rolls if roll.may_be_turned]
    by_fighter = ([roll for roll in sums if roll.fighter == name] for name in notes.last_rolls)
    suspects = [roll for own in by_fighter if _is_bonus_first(notes, own) for roll in own]
    suspects = suspects or [roll for roll in sums if _is_turned_once(notes, roll, sums)]
    if suspects or _is_bonus_first(notes, sums):
        choices = [suspects, sums] if 0 < len(suspects) < len(sums) else [sums]
        doubt = Remark("unread", Message("log.bonus-first"), choices[0][0].span)
        rivals = tuple(_with_turned(record, rolls) for rolls in choices)
        yield Guess(doubt, tuple(roll.span for roll in sums), rivals)


def _is_bonus_first(notes: Notes, sums: Sequence[OpenRoll]) -> bool:
    """The second number varies more than the first, or as much and is too large for a bonus."""
    firsts = {(roll.fighter, roll.kind, roll.throws[0].faces[0].value) for roll in sums}
    seconds = {(roll.fighter, roll.kind, roll.throws[0].addends[0].value) for roll in sums}
    if len(seconds) < len(firsts):
        return False
    return len(seconds) > len(firsts) + 1 or any(_has_face_for_bonus(notes, one) for one in sums)


def _is_turned_once(notes: Notes, roll: OpenRoll, sums: Sequence[OpenRoll]) -> bool:
    """It opens with the bonus of his other sums, and goes on with what is too large for one."""
    bonuses = (one.throws[0].addends[0].value for one in sums if one.fighter == roll.fighter)
    return _has_face_for_bonus(notes, roll) and roll.throws[0].faces[0].value in bonuses


def _has_face_for_bonus(notes: Notes, roll: OpenRoll) -> bool:
    sides, throw = notes.dice_of(roll.kind)[1], roll.throws[0]
    is_small = 2 * throw.faces[0].value <= sides
    return is_small and largest_bonus(sides) < throw.addends[0].value <= sides


def _with_turned(record: Record, rolls: Sequence[OpenRoll]) -> Record:
    turned = {roll.span: roll.turned().closed() for roll in rolls}
    entries = (turned.get(e.span, e) if isinstance(e, WrittenRoll) else e for e in record.entries)
    return record._replace(entries=tuple(entries))
