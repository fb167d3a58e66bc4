"""Weighs the words that only hint at a claim against the fight as it went."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fightcheck.log.record import Claim, Hint, RoundClaim, StatedValues, Victory
from fightcheck.messages import Message
from fightcheck.referee.audit import Audit, Passage
from fightcheck.referee.claims import Claims, as_doubt
from fightcheck.referee.faults import Fault


def unmet(audit: Audit) -> Iterator[Fault]:
    """A doubt for each hint that no version bears out. What follows the end is of no round."""
    claims = Claims(audit.setup)
    for hint in audit.record.hints:
        senses = [sense for sense in hint.senses if isinstance(sense, Claim)]
        if not senses and hint.plain:
            message, slip = Message("referee.unread_claim"), frozenset([hint.span])
            yield Fault("unread", message, hint.span, slip=slip, for_players="players.unread")
        is_open = bool(senses) and hint.span.start <= audit.late_from
        if is_open and not any(_holds(claims, audit, hint, sense) for sense in senses):
            yield _doubt(claims, audit, hint, senses)


def _holds(claims: Claims, audit: Audit, hint: Hint, claim: Claim) -> bool:
    """A standing above all the rounds may be that of the start, or of any of them."""
    if not isinstance(claim, RoundClaim):
        return any(claims.ended(claim, state) for state in audit.versions.endings())
    rounds = _rounds_beside(audit, hint, claim.round)
    if isinstance(claim, StatedValues) and not (claim.round or audit.rounds_before(hint.span)):
        if claims.stands(claim, audit.start):
            return True
        rounds = audit.passages
    return any(
        each.states is None or any(claims.holds_between(claim, *pair) for pair in each.states)
        for each in rounds
    )


def _rounds_beside(audit: Audit, hint: Hint, mark: int | None) -> Sequence[Passage]:
    """The earlier round that the words name. Else the one that they follow, and the next if it
    has begun, by a roll or by its mark."""
    done = audit.rounds_before(hint.span)
    if mark and mark < done:
        rolls = [roll for roll in audit.record.rolls if roll.span < hint.span]
        named = [each for each in audit.passages[:done] if each.number == mark]
        if named and rolls[-1].round != mark:
            return named
    following = [
        each
        for each in audit.passages[done : done + 1]
        if mark == each.number or (mark is None and (each.start < hint.span.end or not done))
    ]
    return [*audit.passages[max(done - 1, 0) : done], *following]


def _doubt(claims: Claims, audit: Audit, hint: Hint, senses: Sequence[Claim]) -> Fault:
    claim, versions = senses[0], audit.versions
    if isinstance(claim, RoundClaim):
        beside = {each.number for each in _rounds_beside(audit, hint, claim.round)[:1]}
        befores = zip([audit.start, *(p.after for p in audit.rounds)], audit.rounds, strict=False)
        rounds = ((p.number, before, p.after) for before, p in befores if p.number in beside)
        number, before, after = next(rounds, (None, audit.start, audit.start))
        fault = replace(claims.wrong_round(claim, before, after), round=number)
    else:
        fault = claims.wrong_end(claim, versions.certain, versions.ended_by)
    names = {None if isinstance(each, StatedValues | Victory) else each.fighter for each in senses}
    return replace(
        as_doubt(fault), span=hint.span, fighter=names.pop() if len(names) == 1 else None
    )
