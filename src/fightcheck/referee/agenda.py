"""Says in which round each declaration, arrival, departure and claim falls."""

from collections import deque
from collections.abc import Callable, Mapping
from math import inf
from typing import NamedTuple, TypeVar

from fightcheck.log.record import Change, Claim, Declaration, Presence, Record, WrittenRoll
from fightcheck.referee.dealer import Dealer

T = TypeVar("T")
Standing = Callable[[], list[str]]
"""Gives the fighters who are in play."""


class Due(NamedTuple):
    """A claim about the round just played or, if it `may_wait`, perhaps about the next."""

    claim: Claim
    at: int
    may_wait: bool


class Agenda:
    """`moves` puts a declaration, known by its index, into another round than its place gives."""

    def __init__(self, record: Record, dealer: Dealer, moves: Mapping[int, int]) -> None:
        self._system, self._dealer, self._moves = record.system, dealer, moves
        self._presences: list[tuple[int, Presence]] = []
        self._for_rolls: dict[str, deque[Declaration]] = {e.name: deque() for e in record.entrants}
        self._declarations: deque[tuple[int, Declaration]] = deque()
        self._claims: deque[tuple[int, Claim]] = deque()
        self._turns = {(roll.fighter, roll.turn) for roll in record.rolls}
        self.movable: list[tuple[int, int]] = []
        """Declarations posted with a roll, each with another round that it could belong to."""
        self.preface: list[Claim] = []
        """Claims that stand above all the rolls, as the result does in a topic's first post."""
        self._recalled: dict[int, list[tuple[int, Claim]]] = {}
        """Claims that name another round than the one which they stand in, by the round named."""
        first_roll, mark = dealer.next_start(), None
        for at, entry in enumerate(record.entries):
            if isinstance(entry, WrittenRoll):
                mark = entry.round
            elif isinstance(entry, Presence):
                self._presences.append((at, entry))
            elif isinstance(entry, Declaration):
                if self._system.actions[entry.action].timing == "roll":
                    self._for_rolls[entry.fighter].append(entry)
                else:
                    self._declarations.append((at, entry))
            elif isinstance(entry, Claim):
                if at < first_roll and not (dealer.marked and entry.round):
                    self.preface.append(entry)
                else:
                    self._claims.append((at, entry))
                    if isinstance(entry, Change) and entry.round not in (None, mark):
                        self._recalled.setdefault(entry.round or 0, []).append((at, entry))

    def latecomers(self) -> set[str]:
        first: dict[str, tuple[int, Presence]] = {}
        for at, presence in self._presences:
            first.setdefault(presence.fighter, (at, presence))
        return {
            fighter
            for fighter, (at, presence) in first.items()
            if presence.present and ((head := self._dealer.head(fighter)) is None or at < head.at)
        }

    def presences(self, standing: Standing) -> list[Presence]:
        """Who comes or goes as this round starts."""
        if not self._presences:
            return []
        dealer, fighters = self._dealer, standing()

        def is_due(at: int, presence: Presence) -> bool:
            card = dealer.top(presence.fighter)
            if presence.present and dealer.mark:
                return at < dealer.next_start() or (card is not None and at < card.at)
            others = [fighter for fighter in fighters if fighter != presence.fighter]
            return at < dealer.horizon(others) and (card is None or at < card.at)

        due = [(at, presence) for at, presence in self._presences if is_due(at, presence)]
        self._presences = [item for item in self._presences if item not in due]
        return [presence for _, presence in due]

    def for_roll(self, fighter: str, turn: int) -> list[Declaration]:
        """What he has declared for the rolls that he makes in this turn."""
        queue = self._for_rolls[fighter]
        return _take_while(queue, lambda declaration: declaration.turn <= turn) if queue else []

    def declarations_before_play(self) -> list[Declaration]:
        start = self._dealer.next_start()
        before = _take_while(
            self._declarations,
            lambda item: item[0] < start and (item[1].fighter, item[1].turn) not in self._turns,
        )
        return [declaration for _, declaration in before]

    def declarations(self, index: int, standing: Standing) -> list[Declaration]:
        """Those that take effect after the `index`-th round played."""
        if not self._declarations:
            return []
        horizon, due, later = self._dealer.horizon(standing()), [], []
        while self._declarations and (self._moves or self._declarations[0][0] < horizon):
            at, declaration = item = self._declarations.popleft()
            in_place = at < horizon and self._follows_this_round(at, declaration)
            if index >= self._moves[at] if at in self._moves else in_place:
                due.append(declaration)
                self._note_if_movable(at, declaration, index)
            else:
                later.append(item)
        self._declarations.extendleft(reversed(later))
        return due

    def has_declarations(self) -> bool:
        return bool(self._declarations)

    def unplayed_declarations(self, index: int) -> None:
        """The fight has ended after `index` rounds; one of these might have prevented that."""
        self.movable += [(at, index) for at, _ in list(self._declarations)[:2]]

    def claims(self, next_to_roll: Standing) -> list[Due]:
        """Those made before the last of the next to roll has done so, or naming this round."""
        dealer, due = self._dealer, []
        start, horizon = dealer.next_start(), None
        while self._claims:
            at, claim = self._claims[0]
            marked_later = dealer.marked and (claim.round or 0) > dealer.number
            if marked_later and (at > start or self._is_of_the_round(claim)):
                break
            if at > start:
                horizon = horizon or dealer.horizon(next_to_roll())
                if at > horizon:
                    break
            due.append(Due(claim, at, bool(marked_later and dealer) or at > start))
            self._claims.popleft()
        for at, claim in self._recalled.pop(dealer.number, ()):
            if (at, claim) in self._claims:
                self._claims.remove((at, claim))
                due.append(Due(claim, at, False))
        return due

    def postpone(self, dues: list[Due]) -> None:
        self._claims.extendleft((due.at, due.claim) for due in reversed(dues))

    def pending_claims(self) -> list[Claim]:
        return [claim for _, claim in self._claims]

    def _is_of_the_round(self, claim: Claim) -> bool:
        """Under a round's mark, who takes the round can only be said of that round."""
        return isinstance(claim, Change) and (
            self._system.score in claim.counters or not self._dealer
        )

    def _follows_this_round(self, at: int, declaration: Declaration) -> bool:
        dealer = self._dealer
        head = dealer.head(declaration.fighter)
        if self._system.actions[declaration.action].timing == "answer":
            return not dealer.marked or at < (head.at if head else inf)
        if head is None:
            return at < dealer.next_start()
        if dealer.marked and declaration.round:
            return declaration.round <= dealer.number
        return declaration.turn < head.roll.turn

    def _note_if_movable(self, at: int, declaration: Declaration, index: int) -> None:
        if (declaration.fighter, declaration.turn) not in self._turns:
            return
        head = self._dealer.head(declaration.fighter)
        with_next_roll = head is not None and head.roll.turn == declaration.turn
        answers = self._system.actions[declaration.action].timing == "answer"
        if answers or not self._dealer.marked:
            self.movable.append((at, index + 1 if with_next_roll else index - 1))


def _take_while(queue: deque[T], test: Callable[[T], bool]) -> list[T]:
    taken = []
    while queue and test(queue[0]):
        taken.append(queue.popleft())
    return taken
