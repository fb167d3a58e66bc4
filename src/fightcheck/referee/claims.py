"""Checks what the players say of a round or of the fight against each version of it."""

from collections.abc import Sequence
from dataclasses import replace
from operator import sub

from fightcheck.engine import Setup, State
from fightcheck.log.record import Change, EndClaim, RoundClaim, StatedValues, Victory
from fightcheck.messages import Message
from fightcheck.referee import wording
from fightcheck.referee.faults import Fault, Phrase
from fightcheck.referee.play import Play
from fightcheck.rules.model import Result, nested
from fightcheck.rules.templates import fill


def as_doubt(fault: Fault) -> Fault:
    """For words that are against the dice if they are a claim, but may be meant otherwise."""
    return replace(
        fault,
        message=Message("referee.told_otherwise", expected=fault.expected),
        written=None,
        expected=None,
        slip=frozenset([fault.span]),
        mattered=True,
        doubtful=True,
        for_players="players.told_otherwise",
    )


class Claims:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._system = setup, setup.system
        self._index = {fighter.name: i for i, fighter in enumerate(setup.fighters)}

    def holds(self, claim: RoundClaim, play: Play) -> bool:
        """Players may tell of a round as it was before or after what they declared in answer."""
        before, after, undeclared = play.before, play.after, play.undeclared
        return self.holds_between(claim, before, after) or (
            undeclared != after and self.holds_between(claim, before, undeclared)
        )

    def holds_between(self, claim: RoundClaim, before: State, after: State) -> bool:
        if isinstance(claim, StatedValues):
            return self.stands(claim, after)
        claim = self._as_meant(claim, before, after)
        if claim.maybe_held and any(self._values(claim, before)):
            return True
        return self._changed(claim, before, after)

    def hides_the_new(self, claim: Change, others: Sequence[Change], play: Play) -> bool:
        """It only recalls what he had, while no claim tells what this round has given him."""
        if not claim.fighter or self.holds(claim._replace(maybe_held=False), play):
            return False
        visible = tuple(self._setup.visible(play.before.counters[0]))
        told = (each._replace(maybe_held=False) for each in others if each.fighter == claim.fighter)
        is_moved = all(
            any(
                self._value(s, claim.fighter, c) > self._value(play.before, claim.fighter, c)
                for c in visible
            )
            for s in (play.undeclared, play.after)
        )
        return is_moved and not any(self.holds(each, play) for each in told)

    def strikes(self, name: str, play: Play) -> bool:
        """Whether the round touched an opponent of his."""
        rows = zip(self._setup.fighters, wording.changes(play.before, play.undeclared), strict=True)
        foes = (row for fighter, row in rows if fighter.side != self._side(name))
        return any(any(self._setup.visible(row).values()) for row in foes)

    def stands(self, claim: StatedValues, state: State) -> bool:
        """Numbers that name nobody may come in any order, and 0 may stand for less than 0."""
        held = self._holdings(claim.counter, state)
        return self._matches(claim, dict(held)) or self._matches(
            claim, {holder: max(value, 0) for holder, value in held.items()}
        )

    def ended(self, claim: EndClaim, state: State) -> bool:
        if isinstance(claim, Victory):
            agrees = all(self._side(name) == state.winner for name in claim.winners)
            return state.finished and agrees and bool(claim.winners) == (state.winner is not None)
        beaten = state.winner not in (None, self._side(claim.fighter))
        return beaten or state.out[self._index[claim.fighter]]

    def result(self, claim: Victory) -> wording.Result:
        return True, self._side(claim.winners[0]) if claim.winners else None

    def adopt(self, claims: Sequence[RoundClaim], play: Play) -> None:
        """Makes the players' version of the round go as they say it did."""
        bout = play.bout
        changes = [
            self._as_meant(claim, play.before, play.after)
            for claim in claims
            if isinstance(claim, Change)
        ]
        for claim in changes:
            of_score = self._system.score in claim.counters
            for name in self._index if of_score or claim.fighter is None else [claim.fighter]:
                was = self._setup.visible(play.before.counters[self._index[name]])
                if claim.counters[0] in (results := self._system.results):
                    was = {each: self._value(play.before, name, each) for each in results}
                for counter in claim.counters if of_score else was:
                    bout.put(play.actors[name], counter, was[counter])
        for claim in changes:
            if claim.fighter is not None:
                actor, counter = play.actors[claim.fighter], claim.counters[0]
                was_value = self._value(play.before, claim.fighter, counter)
                bout.put(actor, counter, was_value + self._amount(claim))
        for standing in claims:
            if isinstance(standing, StatedValues):
                self._adopt_standing(standing, play)
        play.after = bout.state()

    def wrong_round(
        self, claim: RoundClaim, before: State, after: State, truth: Play | None = None
    ) -> Fault:
        setup = self._setup
        if isinstance(claim, StatedValues):
            written = ":".join(str(value) for _, value in claim.values)
            expected = wording.standing(setup, after, claim.counter)
            label = self._system.counters[claim.counter].label
            whose = [Message("referee.holds", who=who, what=n) for who, n in claim.values if who]
            told = Message("referee.with_standing", result=written, standing=wording.joined(whose))
            message = Message(
                "referee.wrong-score",
                what=label,
                written=told if whose else written,
                expected=expected,
            )
            named = {name for name, _ in claim.values}
            fighter = named.pop() if len(named) == 1 else None
            rule = self._rule_that_moves(claim.counter)
            return Fault("wrong-score", message, claim.span, fighter, None, rule, written, expected)
        right = wording.outcome(setup, wording.changes(before, after))
        said: Phrase = self._said(claim)
        if result := self._system.results.get(claim.counters[0]):
            said = (
                Message("referee.negated", what=result.label) if claim.amount == 0 else result.label
            )
        message = Message("referee.wrong-outcome", written=said, expected=right)
        rule = self._rule_that_moves(claim.counters[0])
        fault = Fault("wrong-outcome", message, claim.span, claim.fighter, None, rule, said, right)
        fault.working = wording.totals(truth) if truth else None
        return fault

    def wrong_end(self, claim: EndClaim, truth: State, rule: str | None) -> Fault:
        setup = self._setup
        if isinstance(claim, Victory):
            said, fighter = (
                wording.result(setup, self.result(claim)),
                next(iter(claim.winners), None),
            )
        else:
            said, fighter = Message("referee.is_out", who=claim.fighter), claim.fighter
        right = wording.result(setup, (truth.finished, truth.winner))
        message = Message("referee.wrong-winner", written=said, expected=right)
        rule = rule or next((end.rule for end in self._system.ends), None)
        fault = Fault("wrong-winner", message, claim.span, fighter, None, rule, said, right)
        fault.working = wording.standing(setup, truth, self._system.score)
        return fault

    def _as_meant(self, claim: Change, before: State, after: State) -> Change:
        """A result that names nobody, or the one who waits his turn, is about him who has one."""
        results = self._system.results
        if claim.counters[0] not in results or (claim.fighter and not self._system.turns):
            return claim
        having = [name for name, _ in self._came_about(before, after)]
        is_clear = len(set(having)) == 1 and claim.fighter not in having
        return claim._replace(fighter=having[0]) if is_clear else claim

    def _came_about(self, before: State, after: State) -> list[tuple[str, Result]]:
        return [
            (name, result)
            for name in self._index
            for result in self._system.results.values()
            if self._value(before, name, result.id) != self._value(after, name, result.id)
        ]

    def _matches(self, claim: StatedValues, held: dict[int, int]) -> bool:
        for name, value in claim.values:
            if name is not None and held.pop(self._holder(claim.counter, name), value) != value:
                return False
        unnamed = [value for name, value in claim.values if name is None]
        left = list(held.values())
        return all(unnamed.count(value) <= left.count(value) for value in unnamed)

    def _changed(self, claim: Change, before: State, after: State) -> bool:
        moved = list(map(sub, self._values(claim, after), self._values(claim, before)))
        if not claim.amount:
            return any(moved) == (claim.amount is None)
        # With several opponents, the claim may tell of one blow among others.
        crowd = len(self._index) > 2 and self._system.score not in claim.counters
        return any(by == claim.amount or (crowd and by / claim.amount > 1) for by in moved)

    def _amount(self, claim: Change) -> int:
        if claim.amount is not None:
            return claim.amount
        return -1 if self._system.counters[claim.counters[0]].loss_words else 1

    def _said(self, claim: Change) -> Message:
        if claim.fighter is None or claim.amount == 0 or len(claim.counters) > 1:
            key = "said_change" if claim.amount != 0 else "said_no_change"
            if self._system.score in claim.counters and claim.amount == 0:
                key = "tie" if claim.fighter is None else key
            counters = [self._system.counters[counter] for counter in claim.counters]
            one = {"amount": abs(claim.amount or 1)}
            names = [fill(c.says["held"], one) if "held" in c.says else c.label for c in counters]
            who = claim.fighter or list(self._index)
            return Message(f"referee.{key}", who=who, what=wording.joined(names, " / "))
        change = tuple(
            tuple(
                self._amount(claim) if (name, counter) == (claim.fighter, claim.counters[0]) else 0
                for counter in self._setup.counter_ids
            )
            for name in self._index
        )
        return wording.outcome(self._setup, change)

    def _adopt_standing(self, claim: StatedValues, play: Play) -> None:
        """Unnamed numbers go to the holders in the order in which they really stand."""
        held = self._holdings(claim.counter, play.after)
        given = {
            self._holder(claim.counter, n): value for n, value in claim.values if n is not None
        }
        others = sorted((holder for holder in held if holder not in given), key=held.__getitem__)
        given.update(
            zip(others, sorted(v for name, v in claim.values if name is None), strict=False)
        )
        for name, actor in play.actors.items():
            if (holder := self._holder(claim.counter, name)) in given:
                play.bout.put(actor, claim.counter, given[holder])

    def _holdings(self, counter: str, state: State) -> dict[int, int]:
        return {self._holder(counter, n): self._value(state, n, counter) for n in self._index}

    def _holder(self, counter: str, name: str) -> int:
        return self._side(name) if self._system.counters[counter].shared else self._index[name]

    def _side(self, name: str) -> int:
        return self._setup.sides[name]

    def _values(self, claim: Change, state: State) -> list[int]:
        """Those of each fighter and counter that a claim may be about."""
        names = [claim.fighter] if claim.fighter else self._index
        return [self._value(state, name, counter) for name in names for counter in claim.counters]

    def _value(self, state: State, name: str, counter: str) -> int:
        return state.counters[self._index[name]][self._setup.counter_ids.index(counter)]

    def _rule_that_moves(self, counter: str) -> str | None:
        steps = nested(self._system.round)
        return next((s.rule for s in steps if any(e.counter == counter for e in s.effects)), None)
