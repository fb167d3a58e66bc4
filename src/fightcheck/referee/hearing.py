"""Hears the players' claims as they fall due. One that no version bears out is wrong."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from fightcheck.engine import Setup, State
from fightcheck.log.record import Change, Defeat, EndClaim, RoundClaim, StatedValues, Victory
from fightcheck.referee.agenda import Agenda, Due
from fightcheck.referee.claims import Claims, as_doubt
from fightcheck.referee.dealer import Dealer
from fightcheck.referee.faults import Fault
from fightcheck.referee.foresight import rolls_asked
from fightcheck.referee.play import Play
from fightcheck.referee.versions import Versions
from fightcheck.referee.wording import Result


class Hearing:
    def __init__(self, setup: Setup, dealer: Dealer, agenda: Agenda, versions: Versions) -> None:
        self.stated: Result | None = None
        """The result that the thread gives, in words or by stopping where its totals end it."""
        self._setup, self._dealer, self._agenda, self._versions = setup, dealer, agenda, versions
        self._claims = Claims(setup)
        self._calls_rounds_victories = False
        self._has_wrong_end = False
        self._early_ends: list[EndClaim] = []
        """Words of an end amid a round's rolls, which that round may yet bear out."""

    def due(self, after: State) -> list[Due]:
        """The claims about the round that has just led to this state."""

        def next_to_roll() -> list[str]:
            asked = [fighter for fighter, _ in rolls_asked(self._setup, after)]
            return asked or self._versions.standing()

        return [self._as_round_claim(due) for due in self._agenda.claims(next_to_roll)]

    def all_hold(self, dues: Sequence[Due], play: Play) -> bool:
        return all(self._claims.holds(claim, play) for claim in _of_the_round(dues))

    def of_round(
        self, dues: list[Due], written: Play, plays: Sequence[Play], complete: bool, all_hold: bool
    ) -> list[Fault]:
        """Judges outcomes and scores. One that may be about the next round is taken off `dues`."""
        if all_hold:
            return self._hiding_the_new(dues, written, plays)
        faults: list[Fault] = []
        postponed, adopt = [], False
        for due in dues:
            claim = due.claim
            if not isinstance(claim, RoundClaim) or self._claims.holds(claim, written):
                continue
            possible = not complete or any(self._claims.holds(claim, play) for play in plays)
            if not possible and due.may_wait and self._next_round_may_be_meant():
                postponed.append(due)
                continue
            adopt = True
            if plays and not possible and all(fault.span != claim.span for fault in faults):
                fault = self._claims.wrong_round(claim, plays[0].before, plays[0].after, plays[0])
                faults.append(_of_claim(fault, self._dealer.number))
        faults += self._hiding_the_new(dues, written, plays)
        self._agenda.postpone(postponed)
        dues[:] = [due for due in dues if due not in postponed]
        if adopt:
            self._claims.adopt(_of_the_round(dues), written)
        return faults

    def of_end(self, dues: Sequence[Due], plays: Sequence[Play]) -> list[Fault]:
        early, self._early_ends = self._early_ends, []
        faults = [self._judge_in_mid_fight(claim, plays, False) for claim in early]
        for claim, _, may_wait in dues:
            if not isinstance(claim, EndClaim):
                continue
            if self._dealer and (isinstance(claim, Defeat) or claim.maybe_round):
                faults.append(self._judge_in_mid_fight(claim, plays, may_wait))
            else:
                faults.append(self._judge_end(claim))
        return [fault for fault in faults if fault]

    def of_the_rest(self, history: Sequence[State], played_on: bool) -> list[Fault]:
        """Claims above and below all the rounds. After play past the end they are its outcome."""
        faults: list[Fault | None] = []
        pending = self._agenda.pending_claims()
        for claim in [*self._agenda.preface, *self._early_ends, *pending]:
            if isinstance(claim, EndClaim):
                fault = self._judge_end(claim)
                faults.append(None if played_on else fault)
        for claim in () if played_on else self._agenda.preface:
            if isinstance(claim, StatedValues):
                faults.append(self._judge_preface(claim, history))
            elif isinstance(claim, Change):
                faults.append(self._judge_stray(claim, history))
        for claim in () if played_on else pending:
            if isinstance(claim, RoundClaim):
                faults.append(self._judge_stray(claim, history[-2:]))
        return [fault for fault in faults if fault]

    def _as_round_claim(self, due: Due) -> Due:
        """«Тень победила» is about the round if play goes on, or if it was so used before."""
        claim, score = due.claim, self._setup.system.score
        if not (isinstance(claim, Victory) and claim.maybe_round and claim.winners and score):
            return due
        if not self._dealer and not self._calls_rounds_victories:
            return due
        self._calls_rounds_victories = True
        return due._replace(claim=Change(claim.span, claim.round, claim.winners[0], (score,), None))

    def _next_round_may_be_meant(self) -> bool:
        dealer = self._dealer
        return dealer.marked or any(dealer.head(name) is None for name in self._versions.standing())

    def _judge_end(self, claim: EndClaim) -> Fault | None:
        versions = self._versions
        if isinstance(claim, Victory):
            self.stated = self._claims.result(claim)
        if any(self._claims.ended(claim, state) for state in versions.endings()):
            return None
        if isinstance(claim, Defeat) and self.stated is None:
            sides = {each.side for each in self._setup.fighters if each.name != claim.fighter}
            self.stated = (True, sides.pop()) if len(sides) == 1 else None
        if self._has_wrong_end:
            return None
        self._has_wrong_end = True
        return _of_claim(self._claims.wrong_end(claim, versions.certain, versions.ended_by), None)

    def _judge_in_mid_fight(
        self, claim: EndClaim, plays: Sequence[Play], may_wait: bool
    ) -> Fault | None:
        """Play goes on, so the words may be meant loosely: one who «won» may only have struck."""
        claims, versions = self._claims, self._versions
        winners = claim.winners if isinstance(claim, Victory) else ()
        states = [*versions.endings(), *(each.if_it_ended() for each in plays[:2])]
        if versions.lost or any(claims.ended(claim, state) for state in states):
            return None
        if any(claims.strikes(name, play) for name in winners for play in plays):
            return None
        if may_wait:
            self._early_ends.append(claim)
            return None
        fault = claims.wrong_end(claim, versions.certain, versions.ended_by)
        return as_doubt(replace(fault, round=self._dealer.number))

    def _hiding_the_new(
        self, dues: Sequence[Due], written: Play, plays: Sequence[Play]
    ) -> list[Fault]:
        """What is named between two rounds is about the first, even if he had the like before."""
        changes = [due.claim for due in dues if isinstance(due.claim, Change)]
        if not any(claim.maybe_held for claim in changes):
            return []
        last = max((card.at for card in self._dealer.dealt), default=0)
        hiding = (
            claim
            for claim, at, may_wait in (dues if plays else ())
            if isinstance(claim, Change) and claim.maybe_held and at > last and not may_wait
            if all(self._claims.hides_the_new(claim, changes, each) for each in (written, *plays))
            and self._claims.holds(claim, written)
        )
        truth, number = next(iter(plays), written), self._dealer.number
        return [
            as_doubt(_of_claim(self._claims.wrong_round(claim, truth.before, truth.after), number))
            for claim in hiding
        ]

    def _judge_stray(self, claim: RoundClaim, history: Sequence[State]) -> Fault | None:
        """A claim with no rolls of its own may retell one of these rounds."""
        last = history[-1]
        pairs = [*pairwise(history), (last, last), (last, self._versions.written)]
        if self._versions.lost or any(self._claims.holds_between(claim, *pair) for pair in pairs):
            return None
        return as_doubt(self._claims.wrong_round(claim, last, last))

    def _judge_preface(self, claim: StatedValues, history: Sequence[State]) -> Fault | None:
        """A score above the rolls is right if it ever stood so: it may not be up to date."""
        versions = self._versions
        if any(self._claims.stands(claim, s) for s in [*history, versions.written, *versions.true]):
            return None
        return _of_claim(self._claims.wrong_round(claim, versions.certain, versions.certain), None)


def _of_the_round(dues: Sequence[Due]) -> list[RoundClaim]:
    return [due.claim for due in dues if isinstance(due.claim, RoundClaim)]


def _of_claim(fault: Fault, number: int | None) -> Fault:
    return replace(fault, round=number, mattered=True, on_history=True)
