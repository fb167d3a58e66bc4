"""Arrivals and departures told in unknown words, which the rolls then bear out."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.record import Defeat, Presence
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token

_LEAVING = ("FIGHT", "NOT", "OUT", "GONE", "LEAVE", "ROSTER", "MINUS")
_FACING = ("VERSUS", "AT", "KIND")


def side_joined(draft: Draft, tokens: Sequence[Token], joiners: Collection[str]) -> int | None:
    """«На помощь Тени» is her side; «против Лиса» and «в бой с Лисом» are the other one."""
    votes: list[tuple[bool, int]] = []
    for (earlier, before), token in zip(pairwise([None, None, *tokens]), tokens, strict=False):
        side = draft.roster.fighters[token.key].side if token.type == "NAME" else None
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


def infer_comings(draft: Draft, announced: Collection[str]) -> None:
    """A newcomer who is spoken of and then rolls has joined. An ally who is spoken of beside a
    word of leaving, and rolls no more while the others do, has left."""
    if len(draft.roster) <= 2 or not announced:
        return
    rolls = [entry for entry in draft.entries if isinstance(entry, OpenRoll)]
    moved = {(e.fighter, e.present) for e in draft.entries if isinstance(e, Presence)}
    for name in draft.roster.fighters:
        own = [roll for roll in rolls if roll.fighter == name]
        said = [r for r in draft.story if any(t.type == "NAME" and t.key == name for t in r.tokens)]
        if own and name not in announced and (name, True) not in moved:
            _arrive(draft, own[0], said, rolls, announced)
        if own and (name, False) not in moved:
            _depart(draft, own[-1], said, rolls)


def _arrive(
    draft: Draft,
    first: OpenRoll,
    said: Sequence[Reading],
    rolls: Sequence[OpenRoll],
    announced: Collection[str],
) -> None:
    """He is no nickname of another, since all of the line-up go on rolling beside him."""
    beside = {
        r.fighter for r in rolls if r.span > first.span or (r.round and r.round == first.round)
    }
    before = [reading for reading in said if reading.sentence.span() < first.span]
    if before and beside >= set(announced):
        fighter, tokens = draft.roster.fighters[first.fighter], before[-1].tokens
        fighter.side = side_joined(draft, tokens, [fighter.name])
        presence = Presence(before[-1].sentence.span(), first.round, fighter.name, True)
        draft.entries.insert(draft.entries.index(first), presence)


def _depart(
    draft: Draft, last: OpenRoll, said: Sequence[Reading], rolls: Sequence[OpenRoll]
) -> None:
    name, side = last.fighter, draft.roster.fighters[last.fighter].side
    after = (r.sentence.span() for r in said if r.has(*_LEAVING) and "QUERY" not in r.types)
    span = next((span for span in after if span > last.span), None)
    later = [roll for roll in rolls if span and roll.span > span]
    allies = [roll for roll in later if draft.roster.fighters[roll.fighter].side == side]
    if span and allies and len(allies) < len(later) and draft.system.score:
        draft.entries = [
            e for e in draft.entries if not (isinstance(e, Defeat) and e.fighter == name)
        ]
        draft.entries.insert(draft.entries.index(later[0]), Presence(span, last.round, name, False))
