"""Turns a fight that has been read into its record."""

from collections.abc import Sequence

from fightcheck.log.cast import sides
from fightcheck.log.cast.comings import infer_comings
from fightcheck.log.fight import FightReader
from fightcheck.log.guesses import guesses_of
from fightcheck.log.notes import Notes
from fightcheck.log.record import (
    EndClaim,
    Entrant,
    Entry,
    Hint,
    Record,
    Remark,
    StatedValues,
    Victory,
    WrittenRoll,
)
from fightcheck.log.rolls.garbled import garbled_lines, surely_made
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.words.roster import Member, keys_of
from fightcheck.log.words.vocabulary import options_named
from fightcheck.messages import Message
from fightcheck.profile import Profile
from fightcheck.rules.model import Sheet


def finish(reader: FightReader, profile: Profile) -> Record | None:
    """None when the sentences are no fight."""
    notes, stretch = reader.notes, reader.stretch
    doubts = _doubts(notes)
    announced = reader.announced
    if announced and all(line_up.is_list for line_up in stretch.line_ups):
        announced = sides.with_the_introduced(notes, announced)
    infer_comings(notes, announced)
    other_owners = sides.settle_strangers(notes, announced)
    if len(notes.roster) < 2 or not (announced or _is_fight(reader)):
        return None
    by_name = {
        fighter.name: options_named(keys_of(fighter.name), notes.system) for fighter in notes.roster
    }
    sides.settle_sides(notes, [name for name, sheet in by_name.items() if sheet])
    sides.mark_latecomers(notes, announced)
    entries, column = _entries_and_column(reader)
    posts = list({id(s.post): s.post for s in stretch.sentences if s.post}.values())
    for post in posts:
        if post.edited:
            author = notes.roster.named(post.author or "")
            notes.remark(
                "post-edited", "post-edited", post.edited, author if author in by_name else None
            )
    written = [sentence for sentence in stretch.sentences if sentence.words]
    start = stretch.line_ups[0].sentence if stretch.line_ups else written[0]
    record = Record(
        system=notes.system,
        span=start.span().join(written[-1].span()),
        entrants=tuple(_entrant(f, by_name[f.name], notes, profile) for f in notes.roster),
        entries=tuple(entries),
        terms=notes.terms,
        column=tuple(column),
        times=tuple((post.time, post.span) for post in posts if post.time),
        remarks=(*notes.remarks, *doubts),
        refusals=tuple(one for one in notes.refusals if one.fighter in by_name),
        tellings=tuple(dict.fromkeys(notes.tellings)),
        hints=_hints(notes),
        marks=tuple(notes.ledger.marks),
    )
    guesses = tuple(guesses_of(notes, record, other_owners))
    return record._replace(guesses=guesses) if guesses else record


def _doubts(notes: Notes) -> list[Remark]:
    """The ledger's, and one for each garbled line, whose numbers are not kept."""
    doubts, spare = list(notes.ledger.doubts()), set[OpenRoll]()
    unread = [doubt.span for doubt in doubts if doubt.message.key == "log.unread"]
    for span, rolls in garbled_lines(notes, unread):
        for roll in (made := surely_made(rolls)):
            roll.origin = "hidden"
        spare.update(roll for roll in rolls if roll not in made)
        if not any(span.overlaps(one) for one in unread):
            doubts.append(Remark("unread", Message("log.unread"), span))
            notes.ledger.enter(span, "doubt", "unread")
    if spare:
        notes.entries = [e for e in notes.entries if not (isinstance(e, OpenRoll) and e in spare)]
    return doubts


def _hints(notes: Notes) -> tuple[Hint, ...]:
    """An end that is told outright leaves no room for hints at one."""
    is_told = any(isinstance(entry, EndClaim) for entry in notes.entries)
    hints = notes.hints if is_told else notes.hints + notes.endings
    return tuple(hint for hint in hints if _named(hint) <= {None, *notes.roster.fighters})


def _named(hint: Hint) -> set[str | None]:
    return {
        name
        for sense in hint.senses
        if not isinstance(sense, StatedValues)
        for name in (sense.winners if isinstance(sense, Victory) else [sense.fighter])
    }


def _is_fight(reader: FightReader) -> bool:
    """With no line-up, bare numbers by names may as well be a contest's points."""
    rolls, roster = reader.notes.rolls, reader.notes.roster
    if any(roll.origin != "typed" or roll.kind or roll.throws[0].dice for roll in rolls):
        return True
    is_marked = any(roll.round and not roll.in_table for roll in rolls)
    is_summed = any(roll.throws[0].faces and roll.throws[0].total for roll in rolls)
    if any("OFFTOPIC" in sentence.types for sentence in reader.stretch.sentences[:10]):
        return is_marked and is_summed
    has_sheets = bool(rolls) and all(fighter.sheet or fighter.bonuses for fighter in roster)
    is_column = len(rolls) > len(roster) and all(roll.in_table for roll in rolls)
    are_thrown = len({roll.fighter for roll in rolls if roll.throws[0].faces}) > 1
    is_long = len(rolls) >= 2 * len(roster)
    return is_marked or is_summed or are_thrown or has_sheets or is_column or is_long


def _entries_and_column(reader: FightReader) -> tuple[list[Entry], list[WrittenRoll]]:
    """A table is the record itself, unless the same rounds are also rolled outside it."""
    notes = reader.notes
    rolls = [entry for entry in notes.entries if isinstance(entry, OpenRoll)]
    cells = [roll for roll in rolls if roll.in_table]
    others = [roll for roll in rolls if not roll.in_table]
    tabled = {(roll.round, roll.fighter) for roll in cells}
    is_copy = bool(cells) and any(
        roll.round is None or (roll.round, roll.fighter) in tabled for roll in others
    )
    if reader.uneven and any(isinstance(entry, Victory) for entry in notes.entries):
        notes.remark("missing-roll", "uneven-column", reader.uneven.span())
        if not is_copy:
            return [], []
        cells = []
    if not is_copy:
        return [_closed(entry) for entry in notes.entries], []
    rest = [e for e in notes.entries if not (isinstance(e, OpenRoll) and e.in_table)]
    return _outcome_last(rest), [roll.closed() for roll in cells]


def _outcome_last(entries: Sequence[Entry | OpenRoll]) -> list[Entry]:
    """The winner written under a column in the first post is a claim about the whole fight."""
    first = next(at for at, entry in enumerate(entries) if isinstance(entry, OpenRoll))
    early = [
        e._replace(round=None, maybe_round=False) for e in entries[:first] if isinstance(e, Victory)
    ]
    rest = [
        e
        for at, e in enumerate(entries)
        if at >= first or not (isinstance(e, Victory | StatedValues) and e.round is None)
    ]
    return [*map(_closed, rest), *early]


def _closed(entry: Entry | OpenRoll) -> Entry:
    return entry.closed() if isinstance(entry, OpenRoll) else entry


def _entrant(fighter: Member, named: Sheet, notes: Notes, profile: Profile) -> Entrant:
    """The profile's word stands over the thread's, and both over what his name suggests."""
    system, listed = notes.system, profile.sheets.get(fighter.name, {})
    known = {k: v for k, v in listed.items() if k in system.attributes or k in system.counters}
    overruled = {k: v for k, v in fighter.sheet.items() if known.get(k, v) != v}
    is_sure = fighter.is_common_noun or fighter.name in notes.mastered or fighter.name[-1].isdigit()
    by_name = {
        key: value
        for key, value in named.items()
        if not (is_sure or key in fighter.sheet or key in known)
        and value not in system.attributes[key].titles
    }
    by_name |= {key: fighter.sheet[key] for key in fighter.guessed if key not in known}
    sheet = {**named, **fighter.sheet, **known}
    side = fighter.side or 0
    who = fighter.name, side, fighter.span
    return Entrant(*who, sheet, fighter.bonuses, overruled, by_name, bool(fighter.guessed))
