"""Hears the players' claims as they fall due. One that no version bears out is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from fightcheck.engine import Setup, State
from fightcheck.log.record import Change, Defeat, Standing, Victory
from fightcheck.referee.agenda import Agenda, Due
from fightcheck.referee.claims import Claims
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

    def due(self, after: State) -> list[Due]:
        """The claims about the round that has just led to this state."""

        def next_to_roll() -> list[str]:
            asked = [fighter for fighter, _ in rolls_asked(self._setup, after)]
            return asked or self._versions.standing()

        return [self._as_round_claim(due) for due in self._agenda.claims(next_to_roll)]

    def all_hold(self, dues: Sequence[Due], play: Play) -> bool:
        return all(self._claims.holds(claim, play) for claim in _of_the_round(dues))

    def of_round(
        self, dues: list[Due], written: Play, plays: Sequence[Play], complete: bool
    ) -> list[Fault]:
        """Judges outcomes and scores. One that may be about the next round is taken off `dues`."""
        faults: list[Fault] = []
        postponed, adopt = [], False
        for due in dues:
            claim = due.claim
            if not isinstance(claim, Change | Standing) or self._claims.holds(claim, written):
                continue
            possible = not complete or any(self._claims.holds(claim, play) for play in plays)
            if not possible and due.may_wait and self._next_round_may_be_meant():
                postponed.append(due)
                continue
            adopt = True
            if plays and not possible and all(fault.span != claim.span for fault in faults):
                fault = self._claims.wrong_round(claim, plays[0].before, plays[0].after, plays[0])
                faults.append(_of_claim(fault, self._dealer.number))
        self._agenda.postpone(postponed)
        dues[:] = [due for due in dues if due not in postponed]
        if adopt:
            self._claims.adopt(_of_the_round(dues), written)
        return faults

    def of_end(self, dues: Sequence[Due]) -> list[Fault]:
        claims = [due.claim for due in dues if isinstance(due.claim, Victory | Defeat)]
        return [fault for claim in claims if (fault := self._judge_end(claim))]

    def of_the_rest(self, history: Sequence[State], played_on: bool) -> list[Fault]:
        """Claims above and below all the rounds. After play past the end they are its outcome."""
        faults: list[Fault | None] = []
        for claim in [*self._agenda.preface, *self._agenda.pending_claims()]:
            if isinstance(claim, Victory | Defeat):
                fault = self._judge_end(claim)
                faults.append(None if played_on else fault)
        for claim in () if played_on else self._agenda.preface:
            if isinstance(claim, Standing):
                faults.append(self._judge_preface(claim, history))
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

    def _judge_end(self, claim: Victory | Defeat) -> Fault | None:
        versions = self._versions
        if self._dealer and (isinstance(claim, Defeat) or claim.maybe_round):
            return None
        if isinstance(claim, Victory):
            self.stated = self._claims.result(claim)
        states = [versions.written, *versions.written_endings, *versions.true]
        if any(self._claims.ended(claim, state) for state in states):
            return None
        if isinstance(claim, Defeat) and self.stated is None:
            sides = {each.side for each in self._setup.fighters if each.name != claim.fighter}
            self.stated = (True, sides.pop()) if len(sides) == 1 else None
        if self._has_wrong_end:
            return None
        self._has_wrong_end = True
        return _of_claim(self._claims.wrong_end(claim, versions.certain, versions.ended_by), None)

    def _judge_preface(self, claim: Standing, history: Sequence[State]) -> Fault | None:
        """A score above the rolls is right if it ever stood so: it may not be up to date."""
        versions = self._versions
        if any(self._claims.stands(claim, s) for s in [*history, versions.written, *versions.true]):
            return None
        return _of_claim(self._claims.wrong_round(claim, versions.certain, versions.certain), None)


def _of_the_round(dues: Sequence[Due]) -> list[Change | Standing]:
    return [due.claim for due in dues if isinstance(due.claim, Change | Standing)]


def _of_claim(fault: Fault, number: int | None) -> Fault:
    return replace(fault, round=number, mattered=True, on_history=True)
