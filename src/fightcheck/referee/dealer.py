"""Deals a thread's rolls into rounds, as the rules ask for them.

Each fighter's rolls wait in a queue. Where the thread marks its rounds, a round draws only on the
rolls under its mark; where it does not, on each fighter's next ones. Rolls with no name
have a queue of their own, and go to whoever owes one.
"""

from bisect import bisect
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from math import inf
from typing import NamedTuple

from fightcheck.engine import Ask
from fightcheck.log.record import (
    NOBODY,
    Record,
    RoundClaim,
    WrittenRoll,
)

_LOOKAHEAD = 24
"""No system has a fighter roll this often in a round."""


class Card(NamedTuple):
    """A roll in its queue. `at` counts all the record's entries, `order` its rolls alone."""

    roll: WrittenRoll
    mark: int
    at: int
    order: int
    run: int
    """Equal for the rolls that a fighter makes in one go, with nobody else's between them."""


class Dealer:
    def __init__(self, record: Record, misdealt: frozenset[int]) -> None:
        rolls = [
            (at, entry) for at, entry in enumerate(record.entries) if isinstance(entry, WrittenRoll)
        ]
        self.marked = _are_marked([roll for _, roll in rolls])
        self._queues: dict[str, deque[Card]] = {each.name: deque() for each in record.entrants}
        self._queues[NOBODY] = deque()
        run, maker = 0, None
        for order, (at, roll) in enumerate(rolls):
            run, maker = run + (maker != (roll.fighter, roll.turn)), (roll.fighter, roll.turn)
            queue = self._queues[roll.fighter]
            mark = max(roll.round or 0, queue[-1].mark if queue else 0) if self.marked else 0
            queue.append(Card(roll, mark, at, order, run))
        self._results = [
            at for at, entry in enumerate(record.entries) if isinstance(entry, RoundClaim)
        ]
        self._left = Counter([(roll.fighter, roll.kind) for _, roll in rolls])
        self._names_kinds = any(kind for _, kind in self._left)
        self._rollers = {roll.fighter for _, roll in rolls} - {NOBODY}
        self._marks = {card.mark for queue in self._queues.values() for card in queue}
        self._last_mark = max(self._marks, default=0)
        self._mixed_dice = len({count for count, _ in record.system.dice}) > 1
        self.number = 0
        """The round at hand, as the thread would number it."""
        self.mark: int | None = None
        self.dealt: list[Card] = []
        self._previous: list[Card] = []
        self._asked: set[str] = set()
        self._runs_dealt: set[int] = set()
        self._rules_round = -1
        self.guessed: set[int] = set()
        """The rounds in which it had to guess whether void rolls were thrown."""
        self._misdealt, self._count, self._furthest = misdealt, len(rolls), 0
        self._before: tuple[int, int | None] = (0, None)

    def __bool__(self) -> bool:
        return any(self._queues.values())

    def begin(self, rules_round: int) -> None:
        """Starts the next round. If the thread's marks skip it, it is dealt nothing."""
        if len({card.roll.fighter for card in self.dealt}) > 1:
            self._previous = self.dealt
        self.dealt, self._asked, self._before = [], set(), (self.number, self.mark)
        is_replay, self._rules_round = rules_round == self._rules_round, rules_round
        mark, next_number = self.next_mark(), self.number + 1
        if not mark or not rules_round:
            self.number, self.mark = next_number if self.marked and not self else rules_round, mark
        elif mark > next_number:
            self.number, self.mark = next_number, None
        elif mark != self.mark or not self.number:
            self.number, self.mark = mark, mark
        elif next_number not in self._marks and not is_replay:
            self.number = next_number

    def undo(self) -> None:
        """Takes back a `begin` after which nothing was dealt."""
        (self.number, self.mark), self._rules_round = self._before, -1

    def discard_next(self) -> Card:
        card = min((queue[0] for queue in self._queues.values() if queue), key=_precedence)
        return self._discard([card])[0]

    def next_mark(self) -> int | None:
        return min([queue[0].mark for queue in self._queues.values() if queue], default=None)

    def head(self, fighter: str) -> Card | None:
        queue = self._queues[fighter]
        return queue[0] if queue else None

    def top(self, fighter: str) -> Card | None:
        """His next roll, if this round may draw on it."""
        queue = self._queues[fighter]
        return queue[0] if queue and queue[0].mark == self.mark else None

    def hand(self, fighter: str) -> Iterator[Card]:
        """His waiting rolls that this round may draw on."""
        for card in islice(self._queues[fighter], _LOOKAHEAD):
            if card.mark != self.mark:
                break
            yield card

    def posted(self, fighter: str) -> frozenset[str]:
        """The rolls that he opens this round with."""
        if not self._names_kinds:
            return frozenset()
        turn: list[Card] = []
        for card in self.hand(fighter):
            if turn and card.roll.turn != turn[0].roll.turn:
                break
            turn.append(card)
        return frozenset([card.roll.kind for card in [*turn, *self._unsigned()] if card.roll.kind])

    def next_of(self, fighter: str, kinds: Collection[str]) -> str | None:
        """The kind of his next roll among these. None if that roll names no kind."""
        cards = sorted([*self.hand(fighter), *self._unsigned()], key=_precedence)
        return next((card.roll.kind for card in cards if card.roll.kind in {None, *kinds}), None)

    def _unsigned(self) -> Iterator[Card]:
        """The waiting rolls with no name that stand within the round at hand.

        It ends where a kind comes round again or, without marks, where someone takes a second turn.
        """
        if not self._queues[NOBODY]:
            return
        start = min((card.at for card in self.dealt), default=0)
        end = inf if self.mark else min(map(self._second_turn, self._rollers), default=inf)
        kinds = set()
        for card in (card for card in self.hand(NOBODY) if start <= card.at < end):
            if card.roll.kind in kinds:
                return
            kinds.add(card.roll.kind)
            yield card

    def _second_turn(self, fighter: str) -> float:
        """Where he next rolls, leaving out the first turn of one who has yet to roll this round."""
        cards = list(self.hand(fighter))
        if all(card.roll.fighter != fighter for card in self.dealt):
            cards = [card for card in cards if card.roll.turn != cards[0].roll.turn]
        return cards[0].at if cards else inf

    def lacks(self, asked: Iterable[tuple[str, str]]) -> int:
        """How many of these rolls are not in their fighter's next turn."""

        def next_turn(fighter: str) -> set[str | None]:
            cards = list(islice(self._queues[fighter], _LOOKAHEAD))
            turn = [card for card in cards if card.roll.turn == cards[0].roll.turn]
            return {card.roll.kind for card in [*turn, *islice(self._queues[NOBODY], 1)]}

        return sum(next_turn(fighter).isdisjoint([kind, None]) for fighter, kind in asked)

    def next_start(self) -> float:
        """Where the next round's first roll stands."""
        return min([queue[0].at for queue in self._queues.values() if queue], default=inf)

    def horizon(self, fighters: Iterable[str]) -> float:
        """Where the last of these fighters starts his next round. All before it is not about it."""
        mark = self.next_mark()
        heads = (self.head(fighter) for fighter in fighters)
        return max(
            (card.at for card in heads if card and card.mark == mark), default=self.next_start()
        )

    def take(self, ask: Ask, unnamed_too: bool) -> Card | None:
        """His roll of this kind, or one with no name that stands where his is due."""
        self._asked.add(ask.actor.name)
        own = self._own(ask, unnamed_too)
        for card in self._unsigned():
            fits = card.roll.kind is None and unnamed_too and self._fits(card.roll, ask)
            comes_first = own is None or (not card.mark and card.order + 1 < own.order)
            if comes_first and (fits or card.roll.kind == ask.kind.id):
                return self._deal(card, ask.actor.name)
        return own and self._deal(own)

    def _own(self, ask: Ask, unnamed_too: bool) -> Card | None:
        """Without marks, a kind that comes round again ends the search."""
        fighter, kind = ask.actor.name, ask.kind.id
        own = [card for card in self.dealt if card.roll.fighter == fighter]
        seen, unnamed = {card.roll.kind for card in own}, None
        unbroken = own[-1].order if own else -inf
        for card in self.hand(fighter):
            roll = card.roll
            if roll.kind == kind and (unnamed is None or unnamed.roll.turn == roll.turn):
                return card
            unbroken = card.order if card.order == unbroken + 1 else unbroken
            if roll.kind is None and unnamed is None and unnamed_too and self._fits(roll, ask):
                unnamed = card
            elif roll.kind and roll.kind in seen and not card.mark and card.order != unbroken:
                break
            seen.add(roll.kind)
        return unnamed

    def take_void(self, ask: Ask, lull: bool) -> Card | None:
        """A roll that does not count, if he made one. In a `lull` no roll of the round counts."""
        fighter = ask.actor.name
        self._asked.add(fighter)
        if self.mark or (head := self.head(fighter)) is None:
            return self.take(ask, unnamed_too=True)
        self.guessed.add(self.number)
        thrown = not lull and self._is_in_this_round(head)
        return self.take(ask, False) if thrown != (self.number in self._misdealt) else None

    def _is_in_this_round(self, card: Card) -> bool:
        """It goes with a roll of the round, or stands where he usually takes his turn."""
        fighter = card.roll.fighter
        if any(
            each.roll.fighter == fighter and each.order + 1 == card.order for each in self.dealt
        ):
            return True
        if any(card.at < each.at for each in self.dealt):
            return True
        usually_leads = (
            bool(self._previous) and min(self._previous, key=_precedence).roll.fighter == fighter
        )
        return not usually_leads and card.at == self.next_start()

    def take_sequel(self, first: Card) -> Card | None:
        """His next roll, if it continues `first` rather than opens another round."""
        cards = list(islice(self.hand(first.roll.fighter), 2))
        if not cards or cards[0].roll.kind not in (None, first.roll.kind):
            return None
        card = cards[0]
        follows = card.order == first.order + 1 or bool(card.mark)
        twice_running = len(cards) > 1 and cards[1].order == card.order + 1
        is_last = card.order == self._count - 1
        is_judged = bisect(self._results, first.at) < bisect(self._results, card.at)
        is_late = (twice_running or is_last) and not is_judged
        is_late = is_late and not self._next_round_begins_before(card)
        return self._deal(card) if card.roll.again or follows or is_late else None

    def _next_round_begins_before(self, card: Card) -> bool:
        for fighter in self._queues.keys() - {card.roll.fighter}:
            dealt = [each for each in self.dealt if each.roll.fighter == fighter]
            waiting = [each for each in self.hand(fighter) if each.order < card.order]
            if waiting and len(dealt) + len(waiting) > 1:
                return True
        return False

    def end(self) -> list[Card]:
        """Closes the round, and gives the rolls that were one too many in it."""
        if self.mark:
            return self._discard(self._surplus_under_mark())
        last = {card.roll.fighter: card for card in sorted(self.dealt, key=_precedence)}
        surplus = self._discard(self._out_of_turn())
        for fighter, card in last.items():
            kinds = {each.roll.kind for each in self.dealt if each.roll.fighter == fighter}
            passed_over = [each for each in self.hand(fighter) if each.at < card.at]
            surplus += self._discard(
                [c for c in passed_over if c.roll.turn < card.roll.turn or c.roll.kind in kinds]
            )
            while (head := self.head(fighter)) and self._is_repeat(head, card, kinds, last):
                surplus += self._discard([card := head])
        return surplus

    def rest(self) -> tuple[list[Card], list[Card]]:
        """The rolls that play passed over, and those that come after its last.

        Rolls that were made ahead, and that the fight ended without, are neither.
        """
        cards = self._discard(
            sorted((c for q in self._queues.values() for c in q), key=_precedence)
        )
        cards = [card for card in cards if not self._is_ahead(card)]
        passed = {c.at for c in cards if c.at < self._furthest and c.mark <= self.number}
        return [c for c in cards if c.at in passed], [c for c in cards if c.at not in passed]

    def _out_of_turn(self) -> list[Card]:
        """Rolls that came before this round's, by fighters of whom it asked nothing."""
        start = min((card.at for card in self.dealt), default=0)
        idle = [fighter for fighter in self._queues if fighter not in self._asked]
        return [card for fighter in idle for card in self.hand(fighter) if card.at < start]

    def _surplus_under_mark(self) -> list[Card]:
        """Rolls of two fighters make a further round, and so may a new kind of roll."""
        holders = [fighter for fighter in self._queues if self.top(fighter)]
        if len(holders) != 1:
            return []
        (holder,) = holders
        made = {card.roll.kind for card in self.dealt if card.roll.fighter == holder}
        opens_next = self.mark == self._last_mark and self.number != self.mark
        return [] if opens_next else [card for card in self.hand(holder) if card.roll.kind in made]

    def _is_repeat(
        self, card: Card, after: Card, kinds: set[str | None], last: Mapping[str, Card]
    ) -> bool:
        """Whether a roll straight after his last is the same one again, not the next round's."""
        fighter, roll = card.roll.fighter, card.roll
        if card.order != after.order + 1 or roll.kind not in kinds or roll.origin == "hidden":
            return False
        if self._asked == {fighter} == self._rollers:
            return False
        in_turn = {each.roll.kind for each in self.hand(fighter) if each.roll.turn == roll.turn}
        if roll.turn == after.roll.turn and len(kinds) > 1 and in_turn == {roll.kind}:
            return True
        if self._is_ahead(card) and (self._all_roll_ahead() or self._waits_for_the_others(card)):
            return False
        later = [each for each in last.values() if each.at > card.at]
        if not later and len(last) > 1 and roll.turn != after.roll.turn:
            return False
        # He may be rolling ahead. Then the others do likewise, and end with as many rolls.
        others = [name for name in self._queues if name not in (fighter, NOBODY)]
        ahead = all(self._left[fighter, roll.kind] > self._left[o, roll.kind] for o in others)
        heads = [(self.head(each.roll.fighter), each) for each in later]
        return ahead or any(head is None or head.order != each.order + 1 for head, each in heads)

    def _is_ahead(self, card: Card) -> bool:
        """Whether it may have been made for a later round, in one go with a roll that counts."""
        is_plain = card.roll.fighter != NOBODY and not (card.mark or card.roll.again)
        return is_plain and card.run in self._runs_dealt

    def _all_roll_ahead(self) -> bool:
        heads = [self.head(fighter) for fighter in self._asked]
        return len(heads) > 1 and all(head and self._is_ahead(head) for head in heads)

    def _waits_for_the_others(self, card: Card) -> bool:
        """He rolls no more, or not before another has caught up with several rolls of his."""
        fighter, kind = card.roll.fighter, card.roll.kind
        own = list(self.hand(fighter))
        ahead = sum(each.run == card.run and each.roll.kind == kind for each in own)
        if (again := next((each for each in own if each.run != card.run), None)) is None:
            return True
        others = (self.hand(name) for name in self._queues if name != fighter)
        caught_up = (sum(c.at < again.at and c.roll.kind == kind for c in hand) for hand in others)
        return ahead > 1 and max(caught_up) >= ahead

    def _fits(self, roll: WrittenRoll, ask: Ask) -> bool:
        """An unnamed single die is not taken for a roll of several, where the system has both."""
        return not self._mixed_dice or ask.dice == 1 or len(roll.throws[0].faces) == ask.dice

    def _deal(self, card: Card, owner: str | None = None) -> Card:
        self._discard([card])
        if owner:
            card = card._replace(roll=card.roll._replace(fighter=owner))
        self.dealt.append(card)
        self._runs_dealt.add(card.run)
        self._furthest = max(self._furthest, card.at)
        return card

    def _discard(self, cards: list[Card]) -> list[Card]:
        for card in cards:
            self._queues[card.roll.fighter].remove(card)
            self._left[card.roll.fighter, card.roll.kind] -= 1
        return cards


def _are_marked(rolls: Sequence[WrittenRoll]) -> bool:
    """Marks may start late, but not after someone who never uses them has rolled ahead."""
    start = sum(1 for _ in takewhile(lambda roll: roll.round is None, rolls))
    if start == len(rolls) or any(roll.round is None for roll in rolls[start:]):
        return False
    if not start:
        return True
    marking = {roll.fighter for roll in rolls[start:]}
    made = Counter(roll.fighter for roll in rolls[:start] if not roll.again)
    most = max(made[fighter] for fighter in marking)
    return not most or all(made[fighter] <= most for fighter in made.keys() - marking)


def _precedence(card: Card) -> tuple[int, int]:
    return card.mark, card.at
