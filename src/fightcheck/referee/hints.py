"""Weighs the words that only hint at a claim or a declaration against the fight as it went."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fightcheck.log.record import Change, Claim, Declaration, Hint, Record, Standing
from fightcheck.messages import Message
from fightcheck.referee.audit import Audit, Played
from fightcheck.referee.claims import Claims
from fightcheck.referee.faults import Fault


def with_declarations(record: Record) -> Iterator[Record]:
    """The record with each hinted declaration taken as made."""
    for hint in record.hints:
        for sense in hint.senses:
            if isinstance(sense, Declaration):
                at = sum(entry.span.start < hint.span.start for entry in record.entries)
                entries = (*record.entries[:at], sense, *record.entries[at:])
                others = tuple(other for other in record.hints if other is not hint)
                yield replace(record, entries=entries, hints=others)


def unmet(audit: Audit, has_errors: bool) -> Iterator[Fault]:
    """A doubt for each hint that the rounds do not bear out. After an error they may well not."""
    claims = Claims(audit.setup)
    for hint in audit.record.hints:
        senses = [sense for sense in hint.senses if isinstance(sense, Claim)]
        is_met = has_errors or any(_holds(claims, audit, hint, sense) for sense in senses)
        if not is_met if senses else hint.plain:
            yield Fault("unread", Message("log.unread-claim"), hint.span)


def _holds(claims: Claims, audit: Audit, hint: Hint, claim: Claim) -> bool:
    if not isinstance(claim, Change | Standing):
        return any(claims.ended(claim, state) for state in audit.versions.true)
    befores = [audit.start, *(played.after for played in audit.rounds)]
    return any(
        audit.rounds[at].state == "open"
        or bool(audit.rounds[at].declarations)
        or claims.holds_between(claim, befores[at], audit.rounds[at].after)
        for at in _rounds_beside(audit.rounds, hint, claim.round)
    )


def _rounds_beside(rounds: Sequence[Played], hint: Hint, mark: int | None) -> list[int]:
    """The round that the words follow, and the next unless its mark is yet to come."""
    ends = [max((r.roll.span.start for r in one.reckonings if r.roll), default=0) for one in rounds]
    done = sum(
        end < hint.span.end and one.state != "waiting"
        for end, one in zip(ends, rounds, strict=True)
    )
    following = [done] if done < len(rounds) and mark in (None, rounds[done].number) else []
    return [done - 1, *following] if done else following
