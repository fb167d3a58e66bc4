"""Arrivals and departures told in unknown words, which the rolls then bear out."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from fightcheck.log.notes import Notes
from fightcheck.log.record import Defeat, Presence
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence

_LEAVING = ("FIGHT", "NOT", "OUT", "GONE", "LEAVE", "ROSTER", "MINUS")
_Mention = tuple[Sentence, Statement]
_FACING = ("VERSUS", "AT", "KIND")


def side_joined(notes: Notes, tokens: Sequence[Token], joiners: Collection[str]) -> int | None:
    """«На помощь Тени» is her side; «против Лиса» and «в бой с Лисом» are the other one."""
    tokens = [token for token in tokens if token.type not in ("FILLER", "IN", "TITLE")]
    votes: list[tuple[bool, int]] = []
    for (earlier, before), token in zip(pairwise([None, None, *tokens]), tokens, strict=False):
        side = notes.roster.fighters[token.key].side if token.type == "NAME" else None
        if side is not None and token.key not in joiners:
            is_fought = (
                before
                and before.type == "WITH"
                and earlier
                and earlier.type in ("FIGHT", "JOIN", "ROSTER")
            )
            is_foe = is_fought or (before is not None and before.type in _FACING)
            votes.append((token.oblique or before is not None, int(not side) if is_foe else side))
    return max(votes, key=lambda vote: vote[0])[1] if votes else None


def infer_comings(notes: Notes, announced: Collection[str]) -> None:
    """A newcomer who is spoken of and then rolls has joined. An ally who is spoken of beside a
    word of leaving, and rolls no more while the others do, has left."""
    if len(notes.roster) <= 2 or not announced:
        return
    rolls = [entry for entry in notes.entries if isinstance(entry, OpenRoll)]
    moved = {(e.fighter, e.present) for e in notes.entries if isinstance(e, Presence)}
    for name in notes.roster.fighters:
        own = [roll for roll in rolls if roll.fighter == name]
        said = [one for one in notes.mentions if any(t.key == name for t in one[1].tokens)]
        if own and name not in announced and (name, True) not in moved:
            _arrive(notes, own[0], said, rolls, announced)
        if own and (name, False) not in moved:
            _depart(notes, own[-1], said, rolls)


def _arrive(
    notes: Notes,
    first: OpenRoll,
    said: Sequence[_Mention],
    rolls: Sequence[OpenRoll],
    announced: Collection[str],
) -> None:
    """He is no nickname of another, since all of the line-up go on rolling beside him."""
    beside = {
        r.fighter for r in rolls if r.span > first.span or (r.round and r.round == first.round)
    }
    before = [(one.span(), statement) for one, statement in said if one.span() < first.span]
    if before and beside >= set(announced):
        fighter, tokens = notes.roster.fighters[first.fighter], before[-1][1].tokens
        fighter.side = side_joined(notes, tokens, [fighter.name])
        presence = Presence(before[-1][0], first.round, fighter.name, True)
        notes.entries.insert(notes.entries.index(first), presence)


def _depart(
    notes: Notes, last: OpenRoll, said: Sequence[_Mention], rolls: Sequence[OpenRoll]
) -> None:
    name, side = last.fighter, notes.roster.fighters[last.fighter].side
    after = (one.span() for one, told in said if told.has(*_LEAVING) and not told.has("QUERY"))
    span = next((span for span in after if span > last.span), None)
    later = [roll for roll in rolls if span and roll.span > span]
    allies = [roll for roll in later if notes.roster.fighters[roll.fighter].side == side]
    if span and allies and len(allies) < len(later) and notes.system.score:
        notes.entries = [
            e for e in notes.entries if not (isinstance(e, Defeat) and e.fighter == name)
        ]
        notes.entries.insert(notes.entries.index(later[0]), Presence(span, last.round, name, False))
