"""Closed spoilers and pictures, which may be where a roll is."""

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.thread.model import Post

_LOOKBACK = 200


def note_concealed(notes: Notes, post: Post, first_entry: int) -> None:
    """A doubt, unless the post has a roll of its own, is an onlooker's, or follows the end."""
    if post.author is None:
        for concealed in post.concealed:
            notes.remark("unread", concealed.kind, concealed.span)
        return
    fighter, concealed = notes.speaker, post.concealed[0]
    has_rolled = any(isinstance(entry, OpenRoll) for entry in notes.entries[first_entry:])
    if has_rolled or notes.is_won or (notes.is_guest and not notes.authorless):
        return
    notes.remark("unread", concealed.kind, concealed.span, None if notes.is_guest else fighter)
    rolls = [entry for entry in notes.entries[-_LOOKBACK:] if isinstance(entry, OpenRoll)]
    if fighter and not notes.is_guest and _is_due(fighter, rolls):
        roll = OpenRoll(concealed.span, notes.round, fighter, None, notes.turn, [OpenThrow()])
        roll.origin = "hidden"
        notes.entries.append(roll)


def _is_due(fighter: str, rolls: list[OpenRoll]) -> bool:
    """Whether the others have had at least as many turns as he has."""
    turns: dict[str, set[int]] = {fighter: set()}
    for roll in rolls:
        turns.setdefault(roll.fighter, set()).add(roll.turn)
    own = len(turns.pop(fighter))
    return own <= min(map(len, turns.values()), default=0)
