"""Settles who is who once a fight is read: strangers, sides and latecomers."""

from collections.abc import Collection, Sequence
from itertools import pairwise, permutations

from fightcheck.hints import nearest
from fightcheck.log.notes import Notes
from fightcheck.log.record import (
    NOBODY,
    Entry,
    Guess,
    Presence,
    Remark,
    StatedValues,
    Victory,
)
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.words.roster import Member
from fightcheck.messages import Message
from fightcheck.span import Span

_MOST_NICKNAMES = 3


def with_the_introduced(notes: Notes, listed: Sequence[str]) -> list[str]:
    """A list of fighters goes on with whoever else is spoken of before the first roll, and rolls.

    Its sides are then open again: «Участники: Тень, Клык. Противник: Барсук».
    """
    rolling = {roll.fighter for roll in notes.rolls}
    opening = (told for one, told in notes.mentions if one.span() < notes.rolls[0].span)
    named = {name.key for told in opening for name in told.names} if rolling else ()
    joined = {entry.fighter for entry in notes.entries if isinstance(entry, Presence)}
    others = [name for name in notes.roster.fighters if name in named and name not in listed]
    others = [name for name in others if name in rolling and name not in joined]
    if not (others and rolling.issuperset(listed)):
        return list(listed)
    for fighter in notes.roster:
        fighter.side = None
    return [*listed, *others]


def settle_strangers(notes: Notes, announced: Collection[str]) -> list[dict[Span, str]]:
    """Whoever rolls, though the line-up lacks him and nobody says he joined, is a guess.

    If he can only be one of the line-up under another name, his rolls are checked as that one's.
    Gives the other ways to deal several such names out, each as the owners of entries by place.
    """
    if notes.roster.fighters.keys() <= set(announced):
        return []
    rolls = [entry for entry in notes.entries if isinstance(entry, OpenRoll)]
    rolling = {roll.fighter for roll in rolls}
    joined = {e.fighter for e in notes.entries if isinstance(e, Presence) and e.present}
    last = max((roll.span for roll in rolls), default=Span(0, 0))
    idle = {e.fighter for e in notes.entries if isinstance(e, Presence) and e.span < last} - rolling
    joined -= idle
    strangers = [f.name for f in notes.roster if f.name not in announced and f.name not in joined]
    for name in strangers:
        if name not in rolling:
            _rename(notes, name, None)
    strangers = [name for name in strangers if name in rolling and announced]
    owners = _likely_owners(strangers, announced, rolls)
    places = {
        name: [e.span for e in notes.entries if getattr(e, "fighter", None) == name]
        for name in strangers
    }
    for name, likely in owners.items():
        first = next(roll.span for roll in rolls if roll.fighter == name)
        key = "log.likely-name" if likely else "log.stranger"
        message, alias = Message(key, name=name, likely=likely), (name, likely) if likely else None
        spans = places[name] if likely else [roll.span for roll in rolls if roll.span >= first]
        doubt = Remark("unclear-name", message, first, likely or name, alias)
        notes.guesses.append(Guess(doubt, tuple(spans)))
        if likely:
            _rename(notes, name, likely)
    taken = [likely for likely in owners.values() if likely]
    if not 1 < len(set(taken)) == len(strangers) <= _MOST_NICKNAMES:
        return []
    return [
        {span: owner for name, owner in zip(strangers, order, strict=True) for span in places[name]}
        for order in list(permutations(taken))[1:]
    ]


def _likely_owners(
    strangers: list[str], announced: Collection[str], rolls: list[OpenRoll]
) -> dict[str, str | None]:
    """As many strangers as fighters who never roll are taken for those, in the order of both."""
    owners = {name: _likely(name, announced, rolls) for name in strangers}
    rolling = {roll.fighter for roll in rolls if not roll.in_table}
    unknown = [name for name, likely in owners.items() if not likely]
    free = [name for name in announced if name not in rolling and name not in owners.values()]
    return owners | dict(zip(unknown, free, strict=True)) if len(unknown) == len(free) else owners


def _likely(name: str, announced: Collection[str], rolls: list[OpenRoll]) -> str | None:
    """One who does not roll beside him: in his rounds or, with none marked, next to him."""
    rolled = [(roll.fighter, roll.round) for roll in rolls if not roll.in_table]
    rounds = {round_ for fighter, round_ in rolled if fighter == name} - {None}
    beside = {fighter for fighter, round_ in rolled if round_ in rounds or not rounds}
    if not rounds and beside >= set(announced) and rolled[-1][0] != name:
        pairs = [(one, other) for (one, _), (other, _) in pairwise(rolled)]
        beside = {fighter for pair in pairs if name in pair for fighter in pair}
    free = [other for other in announced if other not in beside]
    similar = nearest(name, free or (() if rounds else announced))
    return similar or (free[0] if len(free) == 1 else None)


def _rename(notes: Notes, old: str, new: str | None) -> None:
    """Gives one name's entries to another fighter, or drops them with the name."""
    del notes.roster.fighters[old]
    renamed = (_renamed(entry, old, new) for entry in notes.entries)
    notes.entries = [entry for entry in renamed if entry]


def _renamed(entry: Entry | OpenRoll, old: str, new: str | None) -> Entry | OpenRoll | None:
    if isinstance(entry, OpenRoll):
        entry.target = new if entry.target == old else entry.target
        entry.fighter = new if entry.fighter == old and new else entry.fighter
    elif isinstance(entry, StatedValues):
        return entry._replace(values=tuple((new if n == old else n, v) for n, v in entry.values))
    elif isinstance(entry, Victory):
        if old in entry.winners:
            winners = tuple(filter(None, (new if name == old else name for name in entry.winners)))
            return entry._replace(winners=winners) if winners else None
    elif entry.fighter == old:
        return entry._replace(fighter=new) if new else None
    return entry


def settle_sides(notes: Notes, creatures: Collection[str]) -> None:
    """With no word on sides, two fighters are foes, and several stand against the odd one out."""
    fighters = list(notes.roster)
    unplaced = [fighter for fighter in fighters if fighter.side is None]
    if len(unplaced) == len(fighters):
        latecomers = {e.fighter for e in notes.entries if isinstance(e, Presence) and e.present}
        starters = [fighter for fighter in fighters if fighter.name not in latecomers]
        _place(notes, starters if len(starters) > 1 else fighters, creatures)
    for fighter in fighters:
        if fighter.side is None:
            wild = {f.side for f in fighters if f.name in creatures and f.side is not None}
            fighter.side = 1 if wild == {0} else 0


def _place(notes: Notes, fighters: list[Member], creatures: Collection[str]) -> None:
    lone = (
        _odd_one_out(notes, [fighter.name for fighter in fighters], creatures)
        if len(fighters) > 2
        else None
    )
    for index, fighter in enumerate(fighters):
        fighter.side = (
            index if lone is None else int((fighter.name == lone) != (fighters[0].name == lone))
        )
    if lone is None and len(fighters) > 2:
        doubt = Remark("unclear-name", Message("log.no-sides"), fighters[-1].span)
        notes.guesses.append(Guess(doubt, tuple(roll.span for roll in notes.rolls)))


def _odd_one_out(notes: Notes, names: list[str], creatures: Collection[str]) -> str | None:
    numbered = {name for name in names if name[-1].isdigit()}
    winners = (set(entry.winners) for entry in notes.entries if isinstance(entry, Victory))
    for group in (notes.allied, numbered, set(names) - set(creatures), *winners):
        if len(rest := set(names) - group) == 1:
            return rest.pop()
    return None


def mark_latecomers(notes: Notes, announced: Collection[str]) -> None:
    """Someone outside the line-up who first rolls in a later round was not there before it."""
    present = set(announced)
    first_round = next((e.round for e in notes.entries if isinstance(e, OpenRoll)), None)
    entries: list[Entry | OpenRoll] = []
    for entry in notes.entries:
        if isinstance(entry, Presence):
            present.add(entry.fighter)
        elif isinstance(entry, OpenRoll) and entry.fighter not in (*present, NOBODY):
            present.add(entry.fighter)
            if len(present) > 2 and (announced or entry.round != first_round):
                entries.append(Presence(entry.span, entry.round, entry.fighter, True))
        entries.append(entry)
    notes.entries = entries
