"""One round as played in one version of the fight, on the dice that the thread shows."""

from collections import Counter
from collections.abc import Iterable, Mapping

from fightcheck.engine import Ask, Bout, Setup, State, Told
from fightcheck.engine.courses import Course
from fightcheck.log.record import Declaration, Dice, Roll
from fightcheck.referee.agenda import Agenda
from fightcheck.referee.bonus import Bases, Bonus, Modifiers, bonus_of
from fightcheck.referee.dealer import Card, Dealer
from fightcheck.referee.reckoning import Reckoning, reckon
from fightcheck.rules.scope import Actor, Rolled

Slot = tuple[str, str, int]
"""A fighter, a kind of roll, and how many such he has already made this round."""

_REROLLS_TRIED = 2
"""A missing re-roll is followed this many throws deep; a longer chain only raises the total."""


class Hand:
    """The rolls of one round. The first version to ask for one has it dealt, and all see it."""

    def __init__(
        self,
        dealer: Dealer,
        agenda: Agenda,
        modifiers: Modifiers,
        bases: Bases,
        column: Mapping[tuple[str, str], Roll],
    ) -> None:
        self.bases, self.column = bases, column
        self.declared: list[Declaration] = []
        self._dealer, self._agenda, self._modifiers = dealer, agenda, modifiers
        self._rolls: dict[Slot, Roll] = {}
        self._posted: dict[str, frozenset[str]] = {}

    def open(self, actor: Actor) -> None:
        """Tells a fighter what he has posted and declared for this round."""
        name = actor.name
        if name not in self._posted:
            self._posted[name] = self._dealer.posted(name)
            if card := next(self._dealer.hand(name), None):
                self.declared += self._agenda.for_roll(name, card.roll.turn)
        actor.posted = self._posted[name]

    def roll(self, slot: Slot, ask: Ask, leads: bool) -> Roll | None:
        """Only the players' own version takes unnamed rolls: it alone knows what they threw for."""
        if slot not in self._rolls and (card := self._dealer.take(ask, unnamed_too=leads)):
            self.declared += self._agenda.for_roll(slot[0], card.roll.turn)
            self._rolls[slot] = self._joined(card, ask)
        return self._rolls.get(slot)

    def void(self, slot: Slot, ask: Ask) -> Roll | None:
        if slot not in self._rolls and (card := self._dealer.take_void(ask)):
            self._rolls[slot] = card.roll
        return self._rolls.get(slot)

    def reckon(self, ask: Ask, roll: Roll) -> Reckoning:
        bonus, first = bonus_of(ask, self.bases), None
        for modifiers in self._modifiers.choices(ask, roll):
            reckoning = reckon(ask, roll, bonus.with_modifiers(modifiers) if modifiers else bonus)
            if not reckoning.faults:
                return reckoning
            first = first or reckoning
        assert first is not None
        return first

    def _joined(self, card: Card, ask: Ask) -> Roll:
        """A roll with its other dice and its re-rolls, which may each have a post of their own."""
        roll = card.roll
        while 0 < _dice_thrown(roll) < ask.dice and (sequel := self._dealer.take_sequel(card)):
            roll, card = _with_dice(roll, sequel.roll), sequel
        while ask.kind.again and (head := self._dealer.head(roll.fighter)) and head.roll.throws:
            has_die = head.roll.again or head.roll.origin != "typed" or head.roll.throws[0].faces
            added = head.roll.again and head.roll.total is not None
            earned = has_die and self._may_owe(roll, ask) and self.reckon(ask, roll).owes_reroll
            if not (earned or added) or not (sequel := self._dealer.take_sequel(card)):
                break
            throws = roll.throws + sequel.roll.throws
            roll, card = roll._replace(throws=throws, total=sequel.roll.total), sequel
        return roll

    @staticmethod
    def _may_owe(roll: Roll, ask: Ask) -> bool:
        """A cheap test that spares most rolls a second reckoning."""
        faces = roll.throws[-1].faces if roll.throws else ()
        return len(faces) != ask.dice or ask.again(tuple([face.value for face in faces]), 0)


class Play:
    """The dice source for a `Bout`. Dice that the thread lacks fall as `course` has them.

    `as_written` plays the players' own version: their totals count, and no action is refused.
    """

    def __init__(
        self, setup: Setup, before: State, hand: Hand, course: Course, as_written: bool
    ) -> None:
        self.before, self.course, self.as_written = before, course, as_written
        self.bout = Bout(setup, before)
        self.actors = {actor.name: actor for actor in self.bout.actors}
        self.reckonings: dict[Slot, Reckoning] = {}
        self.refusals: list[tuple[Declaration, Told]] = []
        self.undeclared = self.after = before
        """The state before this round's declarations, and the one that the round leaves."""
        self._hand = hand
        self._made: Counter[tuple[str, str]] = Counter()
        self._acted = 0

    def run(self) -> "Play":
        for actor in self.bout.actors:
            self._hand.open(actor)
        self._catch_up()
        self.bout.play(self)
        self.undeclared = self.after = self.bout.state()
        return self

    def act(self, declarations: Iterable[Declaration]) -> None:
        for declaration in declarations:
            actor, amount = self.actors[declaration.fighter], declaration.amount
            action = self.bout.setup.system.actions[declaration.action]
            if refusal := self.bout.refusal(actor, action, amount):
                self.refusals.append((declaration, refusal))
            if refusal is None or self.as_written:
                self.bout.act(actor, action, amount, self)
            self.after = self.bout.state()

    def twin(self) -> "Play":
        """The true version of a round that has so far gone as written."""
        return Play(self.bout.setup, self.before, self._hand, Course(), as_written=False).run()

    def is_as_written(self) -> bool:
        """Whether the right totals are the written ones, so that one play serves for both."""
        return not (self.course.sides or self.refusals) and all(
            each.void or (each.total == self._written(slot, each) and not each.faults)
            for slot, each in self.reckonings.items()
        )

    def throw(self, ask: Ask) -> Rolled:
        slot = self._slot(ask)
        roll = self._hand.roll(slot, ask, self.as_written)
        self._catch_up()
        if roll is None:
            reckoning = Reckoning(ask, bonus_of(ask, self._hand.bases))
        else:
            ask.actor.target = self.actors.get(roll.target or "", ask.actor.target)
            reckoning = self._hand.reckon(ask, roll)
        self.reckonings[slot] = reckoning
        total = self._written(slot, reckoning) if self.as_written else reckoning.total
        if total is None:
            throws = ask.complete(self.course.draw, reckoning.throws, _REROLLS_TRIED)
            return ask.rolled(throws, reckoning.applied)
        if not reckoning.throws:
            return Rolled(total)
        first, *rerolls = reckoning.throws
        return Rolled(total, first, ask.value(first), len(rerolls))

    def void(self, ask: Ask) -> None:
        slot = self._slot(ask)
        nothing = Bonus((), (), (), 0, 0)
        self.reckonings[slot] = Reckoning(
            ask, nothing, self._hand.void(slot, ask), total=0, void=True
        )

    def _written(self, slot: Slot, reckoning: Reckoning) -> int | None:
        cell = self._hand.column.get(slot[:2])
        if cell and (total := cell.total or cell.throws[0].total):
            return total.value
        return reckoning.total if reckoning.written_total is None else reckoning.written_total

    def _slot(self, ask: Ask) -> Slot:
        key = (ask.actor.name, ask.kind.id)
        self._made[key] += 1
        return (*key, self._made[key] - 1)

    def _catch_up(self) -> None:
        """Acts on what has been declared for the rolls dealt so far."""
        if self._acted < len(self._hand.declared):
            fresh, self._acted = self._hand.declared[self._acted :], len(self._hand.declared)
            self.act(fresh)


def _dice_thrown(roll: Roll) -> int:
    """How many dice a roll has, if it is plain dice that others could join."""
    if len(roll.throws) != 1 or roll.throws[0].addends:
        return 0
    throw = roll.throws[0]
    return len(throw.faces) if throw.dice is None or throw.dice.count_ == len(throw.faces) else 0


def _with_dice(roll: Roll, more: Roll) -> Roll:
    first, *_ = roll.throws
    faces = first.faces + tuple(face for throw in more.throws for face in throw.faces)
    dice = first.dice and Dice(len(faces), first.dice.sides, first.dice.span)
    return roll._replace(throws=(first._replace(faces=faces, dice=dice, total=None),))
