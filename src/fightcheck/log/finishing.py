"""Turns a fight that has been read into its record."""

from collections.abc import Sequence

from fightcheck.log.cast import sides
from fightcheck.log.cast.comings import infer_comings
from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.fight import FightReader
from fightcheck.log.record import (
    Change,
    Defeat,
    Entrant,
    Entry,
    Hint,
    Record,
    Roll,
    Standing,
    Victory,
)
from fightcheck.log.rolls.echoes import drop_echoes
from fightcheck.log.rolls.habits import drop_strays, put_faces_first
from fightcheck.log.rolls.listed import hand_out_faces
from fightcheck.log.rolls.rerolls import part_repeats
from fightcheck.log.words.roster import Fighter, keys_of
from fightcheck.log.words.vocabulary import options_named
from fightcheck.profile import Profile
from fightcheck.rules.model import Scalar, System

_THROWING = frozenset(["FACE", "THROW", "ROLL", "SIGNED", "PLUS", "EQUALS", "BONUS"])


def finish(reader: FightReader, profile: Profile) -> Record | None:
    """None when the sentences are no fight."""
    draft, stretch = reader.draft, reader.stretch
    hand_out_faces(draft)
    put_faces_first(draft)
    drop_echoes(draft)
    drop_strays(draft)
    _quieten_afterword(draft)
    part_repeats(draft)
    infer_comings(draft, reader.announced)
    sides.settle_strangers(draft, reader.announced)
    if len(draft.roster) < 2 or not (reader.announced or _is_fight(reader)):
        return None
    by_name = {
        fighter.name: options_named(keys_of(fighter.name), draft.system) for fighter in draft.roster
    }
    sides.settle_sides(draft, [name for name, sheet in by_name.items() if sheet])
    sides.mark_latecomers(draft, reader.announced)
    entries, column = _entries_and_column(reader)
    posts = list({id(s.post): s.post for s in stretch.sentences if s.post}.values())
    for post in posts:
        if post.edited:
            author = draft.roster.named(post.author or "")
            draft.remark(
                "post-edited", "post-edited", post.edited, author if author in by_name else None
            )
    written = [sentence for sentence in stretch.sentences if sentence.words]
    start = stretch.line_ups[0].sentence if stretch.line_ups else written[0]
    return Record(
        system=draft.system,
        span=start.span().join(written[-1].span()),
        entrants=tuple(_entrant(f, by_name[f.name], draft.system, profile) for f in draft.roster),
        entries=tuple(entries),
        terms=draft.terms,
        column=tuple(column),
        times=tuple((post.time, post.span) for post in posts if post.time),
        remarks=tuple(draft.remarks),
        hints=_hints(draft),
    )


def _quieten_afterword(draft: Draft) -> None:
    """What is said in the lines below the winner may be about any round, not just the last."""
    last = max((at for at, e in enumerate(draft.entries) if isinstance(e, OpenRoll)), default=0)
    end = next((e for e in draft.entries[last:] if isinstance(e, Victory)), None)
    for at, entry in enumerate(draft.entries[last:] if end else (), last):
        if end and isinstance(entry, Change) and entry.span.start > end.span.end:
            draft.entries[at] = entry._replace(maybe_held=True)


def _hints(draft: Draft) -> tuple[Hint, ...]:
    """An end that is told outright leaves no room for hints at one."""
    is_told = any(isinstance(entry, Victory | Defeat) for entry in draft.entries)
    hints = draft.hints if is_told else draft.hints + draft.endings
    return tuple(hint for hint in hints if _named(hint) <= {None, *draft.roster.fighters})


def _named(hint: Hint) -> set[str | None]:
    return {
        name
        for sense in hint.senses
        if not isinstance(sense, Standing)
        for name in (sense.winners if isinstance(sense, Victory) else [sense.fighter])
    }


def _is_fight(reader: FightReader) -> bool:
    """With no line-up, bare numbers by names may as well be a contest's points."""
    rolls = [entry for entry in reader.draft.entries if isinstance(entry, OpenRoll)]
    if any(roll.origin != "typed" or roll.throws[0].dice for roll in rolls):
        return True
    if any(roll.throws[0].faces and roll.round and not roll.in_table for roll in rolls):
        return True
    if any("OFFTOPIC" in s.types for s in reader.stretch.sentences[:10]):
        return False
    is_thrown = any(not s.types.isdisjoint(_THROWING) for s in reader.stretch.sentences)
    throwers = {roll.fighter for roll in rolls if roll.throws[0].faces}
    is_summed = len(throwers) > 1 or any(roll.throws[0].faces and roll.totals for roll in rolls)
    if (is_thrown and is_summed) or any(roll.kind for roll in rolls):
        return True
    is_marked = any(roll.round and not roll.in_table for roll in rolls)
    roster = reader.draft.roster
    has_sheets = bool(rolls) and all(fighter.sheet or fighter.bonuses for fighter in roster)
    is_column = len(rolls) > len(roster) and all(roll.in_table for roll in rolls)
    return is_marked or has_sheets or is_column or len(rolls) >= 2 * len(roster)


def _entries_and_column(reader: FightReader) -> tuple[list[Entry], list[Roll]]:
    """A table is the record itself, unless the same rounds are also rolled outside it."""
    draft = reader.draft
    rolls = [entry for entry in draft.entries if isinstance(entry, OpenRoll)]
    cells = [roll for roll in rolls if roll.in_table]
    others = [roll for roll in rolls if not roll.in_table]
    tabled = {(roll.round, roll.fighter) for roll in cells}
    is_copy = bool(cells) and any(
        roll.round is None or (roll.round, roll.fighter) in tabled for roll in others
    )
    if reader.tables.uneven and any(isinstance(entry, Victory) for entry in draft.entries):
        draft.remark("missing-roll", "uneven-column", reader.tables.uneven.span())
        if not is_copy:
            return [], []
        cells = []
    if not is_copy:
        return [_closed(entry) for entry in draft.entries], []
    rest = [e for e in draft.entries if not (isinstance(e, OpenRoll) and e.in_table)]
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
        if at >= first or not (isinstance(e, Victory | Standing) and e.round is None)
    ]
    return [*map(_closed, rest), *early]


def _closed(entry: Entry | OpenRoll) -> Entry:
    return entry.closed() if isinstance(entry, OpenRoll) else entry


def _entrant(
    fighter: Fighter, by_name: dict[str, Scalar], system: System, profile: Profile
) -> Entrant:
    listed = profile.sheets.get(fighter.name, {})
    known = {
        key: value
        for key, value in listed.items()
        if key in system.attributes or key in system.counters
    }
    sheet = {**by_name, **fighter.sheet, **known}
    return Entrant(fighter.name, fighter.side or 0, fighter.span, sheet, fighter.bonuses)
