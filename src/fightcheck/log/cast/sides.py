"""Settles who is who once a fight is read: strangers, sides and latecomers."""

from collections.abc import Collection
from difflib import get_close_matches

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.record import Change, Entry, Presence, Remark, Standing, Victory
from fightcheck.log.words.roster import Fighter
from fightcheck.messages import Message


def settle_strangers(draft: Draft, announced: Collection[str]) -> None:
    """Whoever rolls, though the line-up lacks him and nobody says he joined, is a doubt.

    If he can only be one of the line-up under another name, his rolls are checked as that one's.
    """
    rolls = [entry for entry in draft.entries if isinstance(entry, OpenRoll)]
    first_rolls = {roll.fighter: roll for roll in reversed(rolls)}
    joined = {e.fighter for e in draft.entries if isinstance(e, Presence) and e.present}
    for fighter in list(draft.roster):
        name = fighter.name
        if name in announced or name in joined:
            continue
        if name not in first_rolls:
            _rename(draft, name, None)
        elif announced:
            likely = _likely(draft, name, announced, rolls)
            key = "log.likely-name" if likely else "log.stranger"
            message = Message(key, name=name, likely=likely)
            alias = (name, likely) if likely else None
            span = first_rolls[name].span
            draft.remarks.append(Remark("unclear-name", message, span, likely or name, alias))
            if likely:
                _rename(draft, name, likely)


def _likely(
    draft: Draft, name: str, announced: Collection[str], rolls: list[OpenRoll]
) -> str | None:
    if name in draft.guests and draft.proxies.get(name) in announced:
        return draft.proxies[name]
    own = [roll for roll in rolls if roll.fighter == name and not roll.in_table]
    rounds = {roll.round for roll in own} - {None}
    rolling = {roll.fighter for roll in rolls if not roll.in_table}
    beside = {roll.fighter for roll in rolls if roll.round in rounds and not roll.in_table}
    free = [other for other in announced if other not in (beside if rounds else rolling)]
    similar = get_close_matches(name, free or (() if rounds else announced), n=1, cutoff=0.6)
    return similar[0] if similar else free[0] if len(free) == 1 else None


def _rename(draft: Draft, old: str, new: str | None) -> None:
    """Gives one name's entries to another fighter, or drops them with the name."""
    del draft.roster.fighters[old]
    renamed = (_renamed(entry, old, new) for entry in draft.entries)
    draft.entries = [entry for entry in renamed if entry]


def _renamed(entry: Entry | OpenRoll, old: str, new: str | None) -> Entry | OpenRoll | None:
    if isinstance(entry, OpenRoll):
        entry.target = new if entry.target == old else entry.target
        entry.fighter = new if entry.fighter == old and new else entry.fighter
    elif isinstance(entry, Standing):
        return entry._replace(values=tuple((new if n == old else n, v) for n, v in entry.values))
    elif isinstance(entry, Victory):
        if old in entry.winners:
            winners = tuple(filter(None, (new if name == old else name for name in entry.winners)))
            return entry._replace(winners=winners) if winners else None
    elif entry.fighter == old:
        return entry._replace(fighter=new) if new else None
    return entry


def settle_sides(draft: Draft, creatures: Collection[str]) -> None:
    """With no word on sides, two fighters are foes, and several stand against the odd one out."""
    fighters = list(draft.roster)
    unplaced = [fighter for fighter in fighters if fighter.side is None]
    if len(unplaced) == len(fighters):
        latecomers = {e.fighter for e in draft.entries if isinstance(e, Presence) and e.present}
        starters = [fighter for fighter in fighters if fighter.name not in latecomers]
        _place(draft, starters if len(starters) > 1 else fighters, creatures)
    for fighter in fighters:
        if fighter.side is None:
            wild = {f.side for f in fighters if f.name in creatures and f.side is not None}
            fighter.side = 1 if wild == {0} else 0


def _place(draft: Draft, fighters: list[Fighter], creatures: Collection[str]) -> None:
    lone = (
        _odd_one_out(draft, [fighter.name for fighter in fighters], creatures)
        if len(fighters) > 2
        else None
    )
    for index, fighter in enumerate(fighters):
        fighter.side = (
            index if lone is None else int((fighter.name == lone) != (fighters[0].name == lone))
        )
    if lone is None and len(fighters) > 2:
        draft.remark("unclear-name", "no-sides", fighters[-1].span)


def _odd_one_out(draft: Draft, names: list[str], creatures: Collection[str]) -> str | None:
    numbered = {name for name in names if name[-1].isdigit()}
    groups = [draft.allied, numbered, set(names) - set(creatures)]
    together: dict[object, set[str]] = {}
    for entry in draft.entries:
        if isinstance(entry, Victory):
            groups.append(set(entry.winners))
        elif (
            isinstance(entry, Change) and entry.fighter and entry.counters == (draft.system.score,)
        ):
            together.setdefault(entry.span, set()).add(entry.fighter)
    for group in (*groups, *together.values()):
        if len(rest := set(names) - group) == 1:
            return rest.pop()
    return None


def mark_latecomers(draft: Draft, announced: Collection[str]) -> None:
    """Someone outside the line-up who first rolls in a later round was not there before it."""
    present = set(announced)
    first_round = next((e.round for e in draft.entries if isinstance(e, OpenRoll)), None)
    entries: list[Entry | OpenRoll] = []
    for entry in draft.entries:
        if isinstance(entry, Presence):
            present.add(entry.fighter)
        elif isinstance(entry, OpenRoll) and entry.fighter not in present:
            present.add(entry.fighter)
            if len(present) > 2 and (announced or entry.round != first_round):
                entries.append(Presence(entry.span, entry.round, entry.fighter, True))
        entries.append(entry)
    draft.entries = entries
