"""Goes through a record round by round, under one set of assumptions, and collects its faults."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from fightcheck import limits
from fightcheck.engine import Bout, Fighter, Setup, State
from fightcheck.engine.courses import Course
from fightcheck.errors import InputError
from fightcheck.log.record import Change, Declaration, Defeat, Record, Roll, Standing, Victory
from fightcheck.referee import round_faults, wording
from fightcheck.referee.agenda import Agenda, Due
from fightcheck.referee.bonus import Bases, Modifiers
from fightcheck.referee.claims import Claims
from fightcheck.referee.dealer import Card, Dealer
from fightcheck.referee.faults import Fault
from fightcheck.referee.play import Hand, Play
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.versions import Versions
from fightcheck.rules.model import Sheet
from fightcheck.span import Span

_MOST_IDLE_ROUNDS = 5
"""Rounds running in which the rules ask for no roll, before a waiting roll is called needless."""


class Assumptions(NamedTuple):
    """Everything that the thread leaves to be chosen before it can be replayed."""

    rulings: Mapping[str, str]
    sheets: Mapping[str, Sheet]
    bases: Bases
    moves: Mapping[int, int]


class Played(NamedTuple):
    number: int
    state: Literal["played", "open", "waiting"]
    reckonings: Sequence[Reckoning]
    declarations: Sequence[Declaration]
    change: wording.Rows
    after: State


class Audit:
    def __init__(self, record: Record, assumptions: Assumptions) -> None:
        self.record, self.assumptions = record, assumptions
        self.setup = _setup(record, assumptions)
        self.faults: list[Fault] = []
        self.rounds: list[Played] = []
        self.evidence: list[tuple[int, Reckoning]] = []
        """Each roll with its round, as reckoned in the players' own version."""
        self.to_roll: list[str] = []
        self.stated: wording.Result | None = None
        self.unsettled_from: int | None = None
        """Where in the paste the course of the fight stops being known."""
        self._dealer = Dealer(record)
        self.agenda = Agenda(record, self._dealer, assumptions.moves)
        self._modifiers = Modifiers(record)
        self._claims = Claims(self.setup)
        self._column = round_faults.Column(record)
        self._ended_by: str | None = None
        self._says_rounds_are_won = False
        self._idle_rounds = self._played = self._last_dealt = 0
        self._start = self._opening_state()
        self.versions = Versions(self.setup, self._start)
        self._run()

    def _run(self) -> None:
        dealer, versions = self._dealer, self.versions
        if not dealer:
            self.faults.append(round_faults.no_rolls(self.record))
            self.unsettle(0)
        while versions.live() or (dealer and not versions.written.finished):
            if versions.written.finished:
                self.stated = self.stated or (None if dealer else (True, versions.written.winner))
                versions.written = versions.live()[0]
            if not self._round():
                break
        if dealer and self.setup.system.aftermath:
            self._round()
        self.agenda.unplayed_declarations(self._played)
        self._close(dealer.rest())

    def _opening_state(self) -> State:
        late = self.agenda.latecomers()
        start = Bout.start(self.setup)
        start = start._replace(present=tuple(f.name not in late for f in self.setup.fighters))
        if early := self.agenda.declarations_before_play():
            play = Play(self.setup, start, self._hand(), Course(), as_written=False)
            play.act(early)
            self.faults += round_faults.refusals([play], 1)
            return play.after
        return start

    def _round(self) -> bool:
        """Plays the next round. False if the thread stops before its end."""
        dealer, versions = self._dealer, self.versions
        if self._played >= 2 * limits.ROUNDS or dealer.number > limits.ROUNDS:
            raise InputError("referee.too_many_rounds", limit=limits.ROUNDS)
        aftermath = versions.written.finished
        dealer.begin(versions.written.round)
        self._move_fighters()
        states = versions.true if aftermath else versions.live()
        hand = self._hand()
        written = versions.play_written(hand)
        absent = [
            each for each in written.reckonings.values() if each.roll is None and not each.void
        ]
        if not dealer.dealt and (aftermath or self._is_needless(bool(absent))):
            self.faults += [] if aftermath else self._extra(dealer.cancel())
            return bool(dealer)
        self._played += 1
        self._last_dealt = max([self._last_dealt, *(card.at for card in dealer.dealt)])
        self.evidence += [(dealer.number, each) for each in written.reckonings.values()]
        if self._is_waiting(written, absent):
            self._wait(written, hand, states)
            return False
        if states == [written.before] and written.is_as_written():
            plays, complete = [written], True
        else:
            plays, complete = versions.play_true(hand, states)
        self._judge(written, plays, complete, hand)
        return True

    def _is_needless(self, asked: bool) -> bool:
        """Whether the next roll fits no round, given that this one took none."""
        self._idle_rounds = 0 if asked else self._idle_rounds + 1
        stuck = self._idle_rounds > _MOST_IDLE_ROUNDS
        return self._dealer.mark is not None and (asked or stuck)

    def _is_waiting(self, written: Play, absent: Sequence[Reckoning]) -> bool:
        """Rolls are still to come, as opposed to missing from a round that play has left behind."""
        dealer = self._dealer
        if not dealer.dealt and not dealer and not absent:
            return True
        owed = [each for each in written.reckonings.values() if self._reroll_is_next(each)]
        if not (absent or owed):
            return False
        self.faults += self._extra(dealer.end())
        claimed = any(isinstance(claim, Change | Victory) for claim in self.agenda.pending_claims())
        skipped = any(
            made.roll is not None
            and made.ask.actor is gap.ask.actor
            and made.ask.stage > gap.ask.stage
            for gap in absent
            for made in written.reckonings.values()
        )
        if dealer or skipped or self._column.reaches(dealer.number):
            return False
        return not claimed or self.agenda.has_declarations()

    def _reroll_is_next(self, reckoning: Reckoning) -> bool:
        roll = reckoning.roll
        if not reckoning.owes_reroll or roll is None or roll.origin == "typed":
            return False
        return self._last_dealt == len(self.record.entries) - 1 and roll == self.record.entries[-1]

    def _wait(self, written: Play, hand: Hand, states: Sequence[State]) -> None:
        """An unfinished round scores nothing, but its rolls are checked and declarations count."""
        number, versions = self._dealer.number, self.versions
        plays = [Play(self.setup, state, hand, Course(), False).run() for state in states[:1]]
        shown = list((plays or [written])[0].reckonings.values())
        owed = [each for each in shown if self._reroll_is_next(each)]
        for each in owed:
            each.faults = [fault for fault in each.faults if fault.code != "crit-missed"]
        waiting = [each for each in shown if each in owed or (each.roll is None and not each.void)]
        self.to_roll = list(dict.fromkeys(each.ask.actor.name for each in waiting))
        self.faults += round_faults.in_rolls(written, plays, number) + round_faults.notices(
            plays, number
        )
        if self._dealer.dealt and plays:
            self.rounds.append(
                Played(number, "waiting", shown, hand.declared, (), versions.certain)
            )
        idle = [Play(self.setup, s, self._hand(), Course(), False) for s in states]
        idle_written = Play(self.setup, versions.written, self._hand(), Course(), True)
        self._conclude(idle_written, idle, True)

    def _judge(self, written: Play, plays: list[Play], complete: bool, hand: Hand) -> None:
        dealer, number = self._dealer, self._dealer.number
        faults = round_faults.in_rolls(written, plays, number)
        faults += round_faults.missing(plays, number, self._here())
        faults += self._column.mismatches(plays, number)
        surplus = self._extra(dealer.end())
        count = len(self.faults)
        declared, change, is_open = self._conclude(written, plays, complete)
        if not plays:
            return
        if not complete:
            self.unsettle(self._here().start)
        round_faults.add_effects([*faults, *self.faults[count:]], written, plays, complete, is_open)
        notices = round_faults.notices(plays, number, self._here())
        if any(told.notice.code == "not-covered" for told in plays[0].bout.told):
            self.unsettle(min((card.roll.span.start for card in dealer.dealt), default=0))
        self.faults[count:count] = faults + surplus + notices
        reckonings = list(plays[0].reckonings.values())
        state: Literal["open", "played"] = "open" if is_open else "played"
        certain = self.versions.certain
        self.rounds.append(
            Played(number, state, reckonings, hand.declared + declared, change, certain)
        )

    def _conclude(
        self, written: Play, plays: list[Play], complete: bool
    ) -> tuple[list[Declaration], wording.Rows, bool]:
        """What follows the rolls: declarations, claims about the round, ends, claims of victory."""
        dealer, standing = self._dealer, self._standing()
        declared = self.agenda.declarations(self._played, standing)
        dues = [self._as_round_claim(due) for due in self.agenda.claims(standing)]
        if plays == [written] and (declared or not self._all_hold(dues, written)):
            plays[:] = [written.twin()]
        everyone = [written, *(play for play in plays if play is not written)]
        for play in everyone:
            play.act(declared)
        self.faults += round_faults.refusals(plays, dealer.number)
        dues = self._check_round_claims(dues, written, plays, complete)
        for play in everyone:
            play.after = play.bout.settle(goes_on=bool(dealer))
        self._ended_by = plays[0].bout.ended_by if plays else self._ended_by
        change, is_open = self.versions.advance(written, plays, complete)
        for due in dues:
            if isinstance(due.claim, Victory | Defeat):
                self._check_end_claim(due.claim)
        return declared, change, is_open

    def _all_hold(self, dues: Sequence[Due], play: Play) -> bool:
        claims = (due.claim for due in dues)
        return all(self._claims.holds(c, play) for c in claims if isinstance(c, Change | Standing))

    def _as_round_claim(self, due: Due) -> Due:
        """«Тень победила» is about the round if play goes on, or if it was so used before."""
        claim, score = due.claim, self.setup.system.score
        if not (isinstance(claim, Victory) and claim.maybe_round and claim.winners and score):
            return due
        if not self._dealer and not self._says_rounds_are_won:
            return due
        self._says_rounds_are_won = True
        return due._replace(claim=Change(claim.span, claim.round, claim.winners[0], (score,), None))

    def _check_round_claims(
        self, dues: Sequence[Due], written: Play, plays: Sequence[Play], complete: bool
    ) -> list[Due]:
        """Gives back the claims that are not put off to the next round."""
        kept, postponed, adopt = [], [], False
        for due in dues:
            claim = due.claim
            if isinstance(claim, Change | Standing) and not self._claims.holds(claim, written):
                possible = not complete or any(self._claims.holds(claim, play) for play in plays)
                if not possible and due.may_wait and self._next_round_is_short():
                    postponed.append(due)
                    continue
                if plays and not possible:
                    self._add(self._claims.wrong_round(claim, plays[0]), self._dealer.number)
                adopt = True
            kept.append(due)
        self.agenda.postpone(postponed)
        if adopt:
            claims = [due.claim for due in kept if isinstance(due.claim, Change | Standing)]
            self._claims.adopt(claims, written)
        return kept

    def _next_round_is_short(self) -> bool:
        """Whether a claim amid the next round's rolls could be about that round."""
        dealer = self._dealer
        return dealer.marked or any(dealer.head(name) is None for name in self._standing())

    def _check_end_claim(self, claim: Victory | Defeat, after_play_on: bool = False) -> None:
        versions = self.versions
        if self._dealer and (isinstance(claim, Defeat) or claim.maybe_round):
            return
        if isinstance(claim, Victory):
            self.stated = self._claims.result(claim)
        states = [versions.written, *versions.true]
        if after_play_on or any(self._claims.ended(claim, state) for state in states):
            return
        if not any(fault.code == "wrong-winner" for fault in self.faults):
            self._add(self._claims.wrong_end(claim, versions.certain, self._ended_by), None)
        if self.stated is None and isinstance(claim, Defeat):
            sides = {f.side for f in self.setup.fighters if f.name != claim.fighter}
            self.stated = (True, sides.pop()) if len(sides) == 1 else None

    def _close(self, cards: list[Card]) -> None:
        """Rolls left over, the column's unmatched rounds, and the claims that remain."""
        late = [
            card for card in cards if card.at > self._last_dealt or card.mark > self._dealer.number
        ]
        self.faults += self._extra([card for card in cards if card not in late][: limits.ROUNDS])
        self.faults += round_faults.after_end(late, self._dealer.number, self._ended_by)
        if fault := self._column.beyond(self.rounds[-1].number if self.rounds else 0, bool(late)):
            self.faults.append(fault)
            self.unsettle(0)
        for claim in [*self.agenda.preface, *self.agenda.pending_claims()]:
            if isinstance(claim, Victory | Defeat):
                self._check_end_claim(claim, after_play_on=bool(late))
            elif isinstance(claim, Standing) and not late and claim in self.agenda.preface:
                self._check_preface_score(claim)

    def _check_preface_score(self, claim: Standing) -> None:
        """A score above the rolls is right if it stood so at any time: it may not be up to date."""
        versions = self.versions
        states = [self._start, versions.written, *versions.true, *(r.after for r in self.rounds)]
        if not any(self._claims.stands(claim, state) for state in states):
            truth = Play(self.setup, versions.certain, self._hand(), Course(), False)
            self._add(self._claims.wrong_round(claim, truth), None)

    def _move_fighters(self) -> None:
        if moved := {p.fighter: p.present for p in self.agenda.presences(self._standing())}:
            fighters, was = self.setup.fighters, self.versions.written.present
            present = tuple(moved.get(f.name, now) for f, now in zip(fighters, was, strict=True))
            self.versions.update(lambda state: state._replace(present=present))

    def _standing(self) -> list[str]:
        state = self.versions.written
        flags = zip(self.setup.fighters, state.present, state.out, strict=True)
        return [fighter.name for fighter, present, out in flags if present and not out]

    def _hand(self) -> Hand:
        cells = self._column.cells(self._dealer.number)
        return Hand(self._dealer, self.agenda, self._modifiers, self.assumptions.bases, cells)

    def _here(self) -> Span:
        """A place that stands for the round at hand."""
        entries = self.record.entries
        if self._dealer.dealt:
            return self._dealer.dealt[0].roll.span
        return entries[int(min(self._dealer.next_start(), len(entries) - 1))].span

    def _extra(self, cards: Sequence[Card]) -> list[Fault]:
        return [round_faults.extra(self.setup.system, card, self._dealer.number) for card in cards]

    def _add(self, fault: Fault, number: int | None) -> None:
        self.faults.append(replace(fault, round=number, mattered=True, on_history=True))

    def unsettle(self, offset: int) -> None:
        self.unsettled_from = min(
            offset, offset if self.unsettled_from is None else self.unsettled_from
        )


def _setup(record: Record, assumptions: Assumptions) -> Setup:
    made = {(entry.fighter, entry.kind) for entry in record.entries if isinstance(entry, Roll)}
    fighters = [
        Fighter(
            each.name,
            each.side,
            assumptions.sheets[each.name],
            frozenset(kind for name, kind in made if name == each.name and kind),
        )
        for each in record.entrants
    ]
    return Setup(record.system, fighters, record.terms, assumptions.rulings)
