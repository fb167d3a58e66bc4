"""Goes through a record round by round, under one set of assumptions, and collects its faults."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from math import inf
from typing import Literal, NamedTuple

from fightcheck import limits
from fightcheck.engine import Bout, Combatant, Done, Setup, State
from fightcheck.errors import InputError
from fightcheck.log.record import (
    Change,
    Declaration,
    EndClaim,
    Record,
    Victory,
    WrittenRoll,
)
from fightcheck.referee import round_faults
from fightcheck.referee.agenda import Agenda
from fightcheck.referee.assumptions import Assumptions
from fightcheck.referee.bonus import Modifiers
from fightcheck.referee.column import Column
from fightcheck.referee.dealer import Card, Dealer
from fightcheck.referee.faults import Fault
from fightcheck.referee.hand import Hand
from fightcheck.referee.hearing import Hearing
from fightcheck.referee.play import Play
from fightcheck.referee.reckoning import Reckoning
from fightcheck.referee.versions import Versions
from fightcheck.referee.wording import Result, Rows
from fightcheck.rules.model import nested
from fightcheck.span import Span

_MOST_IDLE_ROUNDS = 5
"""Rounds running in which the rules ask for no roll, before a waiting roll is called needless."""


class Played(NamedTuple):
    number: int
    state: Literal["played", "open", "waiting"]
    reckonings: Sequence[Reckoning]
    declarations: Sequence[tuple[Declaration, bool]]
    change: Rows
    after: State
    done: Sequence[Done] = ()


class Passage(NamedTuple):
    """A round that some version played to its end, from its first roll's start to its last's."""

    number: int
    start: int
    end: int
    states: set[tuple[State, State]] | None
    """Each way in which it may have changed the fight, or None if that is not known."""


class _Conclusion(NamedTuple):
    faults: list[Fault]
    change: Rows
    is_open: bool


class Audit:
    def __init__(self, record: Record, assumptions: Assumptions) -> None:
        self.record, self.assumptions = record, assumptions
        self.setup = _setup(record, assumptions)
        self.faults: list[Fault] = []
        self.rounds: list[Played] = []
        self.passages: list[Passage] = []
        self.lacks_sheets = False
        """A rule needed a line of a sheet that nobody gave."""
        self.late_from: float = inf
        """Where in the paste the rolls after the end begin."""
        self.evidence: list[tuple[int, Reckoning]] = []
        """Each roll with its round, as reckoned in the players' own version."""
        self.repeats: dict[Span, WrittenRoll] = {}
        """The rolls that were made again, each with its last repeat."""
        self.owed: list[tuple[int, Reckoning]] = []
        """The rolls that the thread stops short of, each with its round."""
        self.options: Mapping[tuple[str, str], Sequence[str]] = {}
        self.unsettled_from: int | None = None
        """Where in the paste the course of the fight stops being known."""
        self.dealer = Dealer(record, assumptions.misdealt)
        self.agenda = Agenda(record, self.dealer, assumptions.moves)
        self._modifiers, self._column = Modifiers(record), Column(record)
        self._idle_rounds = self._played = 0
        self._plays_on = False
        """A fighter who is out by the players' own totals goes on rolling."""
        self.start = self._opening_state()
        self.versions = Versions(self.setup, self.start)
        self._hearing = Hearing(self.setup, self.dealer, self.agenda, self.versions)
        self._note_blanks()
        self._run()

    def claimed(self) -> Result:
        """The result that the thread states or, failing that, the one that its totals give."""
        written = self.versions.written
        by_totals = (False, None) if self._plays_on else (written.finished, written.winner)
        return self._hearing.stated or by_totals

    def is_closed(self) -> bool:
        """Whether the thread has gone past its last blow, by a word of the end or by more play."""
        is_told = any(isinstance(entry, EndClaim) for entry in self.record.entries)
        return is_told or self._plays_on or len(self.passages) > len(self.rounds)

    def rounds_before(self, span: Span) -> int:
        """How many rounds have all their rolls above these words, or on their line."""
        return bisect_left(self.passages, span.end, key=lambda passage: passage.end)

    def unsettle(self, offset: int) -> None:
        if self.unsettled_from is None or offset < self.unsettled_from:
            self.unsettled_from = offset

    def _opening_state(self) -> State:
        late = self.agenda.latecomers()
        start = Bout.start(self.setup)
        start = start._replace(present=tuple(f.name not in late for f in self.setup.fighters))
        if early := self.agenda.declarations_before_play():
            play = Play(self.setup, start, self._hand())
            play.act(early)
            self.faults += round_faults.refusals([play], 1)
            return play.after
        return start

    def _run(self) -> None:
        dealer, versions, hearing = self.dealer, self.versions, self._hearing
        if not dealer:
            self.faults += round_faults.no_rolls(self.record)
            self.unsettle(0)
        while versions.live() or (dealer and not versions.written.finished):
            if versions.written.finished:
                # Their own totals end the fight and the dice do not, so follow the dice.
                hearing.stated = hearing.stated or (None if dealer else self.claimed())
                versions.written_endings.append(versions.written)
                versions.written = versions.live()[0]
            versions.follow(dealer.lacks)
            if not self._round(versions.live):
                break
        if dealer and self.setup.system.aftermath:
            self._round(lambda: versions.true)
        self.agenda.unplayed_declarations(self._played)
        self._close()

    def _round(self, true_states: Callable[[], list[State]]) -> bool:
        """Plays the next round. False if the thread stops before its end."""
        dealer, versions = self.dealer, self.versions
        if self._played >= 2 * limits.ROUNDS or dealer.number > limits.ROUNDS:
            raise InputError("referee.too_many_rounds", limit=limits.ROUNDS)
        dealer.begin(versions.written.round)
        self.setup.blanks.clear()
        if presences := self.agenda.presences(versions.standing):
            versions.move(presences)
        hand = self._hand()
        written = Play(self.setup, versions.written, hand, as_written=True).run()
        if not dealer.dealt and (written.before.finished or self._is_stuck(written)):
            dealer.undo()
            if not written.before.finished:
                self.faults += self._extra([dealer.discard_next()])
            return True
        self._played += 1
        self.evidence += [(dealer.number, each) for each in written.reckonings.values()]
        states = true_states()
        if self._is_waiting(written):
            self._wait(written, hand, states)
            return False
        if states == [written.before] and written.is_as_written():
            self._judge(written, [written], True)
        else:
            self._judge(written, *versions.play_true(hand, states))
        return True

    def _is_stuck(self, written: Play) -> bool:
        """Whether the next roll fits no round, given that this one took none."""
        asked = bool(written.absent())
        self._idle_rounds = 0 if asked else self._idle_rounds + 1
        return self.dealer.mark is not None and (asked or self._idle_rounds > _MOST_IDLE_ROUNDS)

    def _is_waiting(self, written: Play) -> bool:
        """Rolls are still to come, as opposed to missing from a round that play has left behind."""
        dealer, absent = self.dealer, written.absent()
        if not (absent or any(map(self._reroll_is_next, written.reckonings.values()))):
            return not dealer.dealt and not dealer
        self.faults += self._surplus()
        skipped = any(
            made.roll and made.ask.actor is gap.ask.actor and made.ask.stage > gap.ask.stage
            for gap in absent
            for made in written.reckonings.values()
        )
        if dealer or skipped or self._column.cells(dealer.number):
            return False
        claimed = any(isinstance(claim, Change | Victory) for claim in self.agenda.pending_claims())
        no_rolls_at_all = self._played == 1 and not dealer.dealt
        return not claimed or no_rolls_at_all or self.agenda.has_declarations()

    def _reroll_is_next(self, reckoning: Reckoning) -> bool:
        """A die earns another throw, and no later round or word of an outcome has passed it by.

        A round that one hand has typed out whole is over as it stands.
        """
        roll = reckoning.roll
        if not reckoning.owes_reroll or roll is None or self.dealer:
            return False
        beside = {card.roll.fighter for card in self.dealer.dealt if card.roll.turn == roll.turn}
        if roll.origin == "typed" and (len(beside) > 1 or not roll.throws[0].faces):
            return False
        return not any(claim.span > roll.span for claim in self.agenda.pending_claims())

    def _wait(self, written: Play, hand: Hand, states: Sequence[State]) -> None:
        """An unfinished round scores nothing, but its rolls are checked and declarations count."""
        setup, number, versions = self.setup, self.dealer.number, self.versions
        if states:
            same = states[0] == written.before and not self.dealer.dealt
            truth = written if same else Play(setup, states[0], hand).run()
            shown = list(truth.reckonings.values())
            owed = [each for each in shown if self._reroll_is_next(each)]
            for each in owed:
                each.faults = [fault for fault in each.faults if fault.code != "crit-missed"]
            self.owed = [(number, each) for each in owed + truth.absent()]
            self.options = truth.options
            self.faults += round_faults.in_rolls(written, [truth], number)
            self.faults += round_faults.of_line_up(truth)
            if self.dealer.dealt:
                waiting = Played(number, "waiting", shown, truth.declared, (), versions.certain)
                self.rounds.append(waiting)
        if self.agenda.has_declarations() or self.agenda.pending_claims():
            idle = Play(setup, versions.written, hand, as_written=True)
            plays = [Play(setup, state, hand) for state in states]
            self.faults += self._conclude(idle, plays, True).faults
            for truth in plays[:1]:
                self._hear_notices(truth, self._here())

    def _judge(self, written: Play, plays: list[Play], complete: bool) -> None:
        if not plays:
            # The true fight is over. Only the players' version goes on, for what it comes to.
            self.dealer.end()
            self._conclude(written, plays, complete)
            self._note_passage([written], complete)
            return
        number, here = self.dealer.number, self._here()
        faults = [
            *(() if self.assumptions.dice_only else round_faults.in_rolls(written, plays, number)),
            *round_faults.missing(plays[0], number, here),
            *self._column.mismatches(plays[0], number),
            *self._surplus(),
        ]
        of_claims, change, is_open = self._conclude(written, plays, complete)
        is_open |= self._note_blanks()
        round_faults.add_effects(faults, written, plays, complete, is_open)
        self._note_passage([written, *plays], complete and not self.lacks_sheets)
        truth = plays[0]
        self.faults += faults + of_claims
        self._hear_notices(truth, here)
        if not complete:
            self.unsettle(here.start)
        self.rounds.append(
            Played(
                number,
                "open" if is_open else "played",
                list(truth.reckonings.values()),
                truth.declared,
                change,
                self.versions.certain,
                truth.done() if len(plays) == 1 and not is_open else (),
            )
        )

    def _note_passage(self, plays: Sequence[Play], is_known: bool) -> None:
        last = self.passages[-1].end if self.passages else 0
        starts = [card.roll.span.start for card in self.dealer.dealt] or [last]
        states = {(p.before, after) for p in plays for after in (p.undeclared, p.after)}
        passage = Passage(self.dealer.number, min(starts), max(last, *starts), states)
        self.passages.append(passage if is_known else passage._replace(states=None))

    def _note_blanks(self) -> bool:
        """Whether a rule has just read a line that no sheet gives, so that the rest is unknown."""
        if lacking := self.setup.lacking():
            self.lacks_sheets = self.versions.lost = True
            self.unsettle(0)
        return bool(lacking)

    def _conclude(self, written: Play, plays: list[Play], complete: bool) -> _Conclusion:
        """What follows the rolls: declarations, claims about the round, ends, claims of victory."""
        hearing, versions = self._hearing, self.versions
        declarations = self.agenda.declarations(self._played, versions.standing)
        dues = hearing.due(written.after)
        if self.assumptions.dice_only:
            dues.clear()
        is_plain = plays == [written] and not declarations and hearing.all_hold(dues, written)
        if plays == [written] and not is_plain:
            plays[0] = written.twin()
        everyone = [written] if is_plain else [written, *plays]
        for play in everyone:
            play.act(declarations)
        faults = round_faults.refusals(plays, self.dealer.number)
        faults += hearing.of_round(dues, written, plays, complete, is_plain)
        for play in everyone:
            play.after = play.bout.settle(bool(self.dealer), play.after)
        change, is_open = versions.advance(written, plays, complete)
        return _Conclusion(faults + hearing.of_end(dues, everyone), change, is_open)

    def _hear_notices(self, truth: Play, here: Span) -> None:
        told = round_faults.told_in_round(truth, self.dealer.number, here)
        self.faults += told + round_faults.of_line_up(truth)
        if any(fault.code == "not-covered" for fault in told):
            self.unsettle(here.start)

    def _close(self) -> None:
        """Rolls left over, the column's unmatched rounds, and the claims that remain."""
        dealer = self.dealer
        passed_over, late = dealer.rest()
        self.late_from = min((card.roll.span.start for card in late), default=inf)
        flags = zip(self.setup.fighters, self.versions.written.out, strict=True)
        fallen = {fighter.name for fighter, out in flags if out}
        self._plays_on = any(card.roll.fighter in fallen for card in late)
        self.faults += self._extra(passed_over[: limits.ROUNDS])
        self.faults += round_faults.after_end(late, dealer.number, self.versions.ended_by)
        last_round = max((number for number, each in self.evidence if each.roll), default=0)
        if not late and (fault := self._column.beyond(last_round)):
            self.faults.append(fault)
            self.unsettle(0)
        history = [self.start, *(each.after for each in self.rounds)]
        if not self.assumptions.dice_only:
            self.faults += self._hearing.of_the_rest(history, played_on=bool(late))

    def _surplus(self) -> list[Fault]:
        """Closes the round's dealing, and notes which of its rolls were repeated."""
        dealer = self.dealer
        if not (cards := dealer.end()):
            return []
        for repeat in (card.roll for card in cards):
            for first in (card.roll for card in dealer.dealt):
                if (first.fighter, first.kind) == (repeat.fighter, repeat.kind):
                    self.repeats[first.span] = repeat
        return self._extra(cards)

    def _extra(self, cards: Sequence[Card]) -> list[Fault]:
        return [round_faults.extra(self.setup.system, card, self.dealer.number) for card in cards]

    def _hand(self) -> Hand:
        cells = self._column.cells(self.dealer.number)
        return Hand(self.dealer, self.agenda, self._modifiers, self.assumptions, cells)

    def _here(self) -> Span:
        """A place that stands for the round at hand."""
        dealer, entries = self.dealer, self.record.entries
        if dealer.dealt:
            return min([card.roll.span for card in dealer.dealt])
        return (
            entries[int(min(dealer.next_start(), len(entries) - 1))].span
            if entries
            else self.record.span
        )


def _setup(record: Record, assumptions: Assumptions) -> Setup:
    made = {(roll.fighter, roll.kind) for roll in record.rolls}
    fighters = [
        Combatant(
            each.name,
            each.side,
            assumptions.sheets[each.name],
            frozenset(kind for name, kind in made if name == each.name and kind),
        )
        for each in record.entrants
    ]
    return Setup(record.system, fighters, record.terms, assumptions.rulings, _starters(record))


def _starters(record: Record) -> list[str]:
    """The fighters in the order of their first turns, up to a turn that has no name.

    One who defends before he first attacks did not start, even if the attack on him is missing.
    """
    if not record.system.turns:
        return []

    def kinds(role: str) -> set[str]:
        steps = nested(step for step in record.system.round if step.each == role)
        return {kind for step in steps for kind in step.roll}

    attacks, either = {None, *kinds("attacker")}, {None, *kinds("attacker"), *kinds("defender")}
    rolls = [roll for roll in record.rolls if roll.kind in either]
    names = list(takewhile(bool, (roll.fighter for roll in rolls if roll.kind in attacks)))
    if rolls and rolls[0].kind not in attacks and names[:1] in ([], [rolls[0].fighter]):
        names[:0] = [each.name for each in record.entrants if each.name != rolls[0].fighter][:1]
    return list(dict.fromkeys(names))
