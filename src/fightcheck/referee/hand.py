"""The rolls of one round, shared by all the versions of the fight that play it."""

from collections.abc import Mapping, Sequence

from fightcheck.engine import Ask
from fightcheck.log.record import Declaration, Dice, WrittenRoll
from fightcheck.referee.agenda import Agenda
from fightcheck.referee.assumptions import Assumptions
from fightcheck.referee.bonus import Modifiers, bonus_of
from fightcheck.referee.dealer import Card, Dealer
from fightcheck.referee.faces import reckon_by_face
from fightcheck.referee.reckoning import Reckoning, reckon
from fightcheck.rules.scope import Actor

Slot = tuple[str, str, int]
"""A fighter, a kind of roll, and how many such he has already made this round."""


class Hand:
    """The rolls of one round. The first version to ask for one has it dealt, and all see it."""

    def __init__(
        self,
        dealer: Dealer,
        agenda: Agenda,
        modifiers: Modifiers,
        assumptions: Assumptions,
        column: Mapping[tuple[str, str], WrittenRoll],
    ) -> None:
        self.defiant, self.on_trial = assumptions.defiant, assumptions.on_trial
        self.dice_only = assumptions.dice_only
        self.bases, self._repeats, self._column = assumptions.bases, assumptions.repeats, column
        self.declared: list[Declaration] = []
        self._dealer, self._agenda, self._modifiers = dealer, agenda, modifiers
        self._rolls: dict[Slot, WrittenRoll] = {}
        self._posted: dict[str, frozenset[str]] = {}

    def open(self, actor: Actor) -> None:
        """Tells a fighter what he has posted and declared for this round."""
        name = actor.name
        if name not in self._posted:
            self._posted[name] = self._dealer.posted(name)
            if card := self._dealer.top(name):
                self.declared += self._agenda.for_roll(name, card.roll.turn)
        actor.posted = self._posted[name]

    def roll(self, slot: Slot, ask: Ask, leads: bool) -> WrittenRoll | None:
        """Only the players' own version takes unnamed rolls: it alone knows what they threw for."""
        if slot not in self._rolls and (card := self._dealer.take(ask, unnamed_too=leads)):
            self.declared += self._agenda.for_roll(slot[0], card.roll.turn)
            self._rolls[slot] = self._joined(card, ask)
        return self._rolls.get(slot)

    def void(self, slot: Slot, ask: Ask, lull: bool) -> WrittenRoll | None:
        if slot not in self._rolls and (card := self._dealer.take_void(ask, lull)):
            self._rolls[slot] = card.roll
        return self._rolls.get(slot)

    def choose(self, fighter: str, kinds: Sequence[str]) -> str:
        """Which of these rolls he made. Every version sees the same choice."""
        made = (slot[1] for slot in self._rolls if slot[0] == fighter and slot[1] in kinds)
        return next(made, None) or self._dealer.next_of(fighter, kinds) or kinds[0]

    def reckon(self, ask: Ask, roll: WrittenRoll) -> Reckoning:
        if ask.kind.bonus_reads_dice:
            return reckon_by_face(ask, roll, self._reckon)
        return self._reckon(ask, roll)

    def _reckon(self, ask: Ask, roll: WrittenRoll) -> Reckoning:
        bonus, first = bonus_of(ask, self.bases), None
        if not self._modifiers:
            return reckon(ask, roll, bonus)
        for modifiers in self._modifiers.choices(ask, roll):
            reckoning = reckon(ask, roll, bonus.with_modifiers(modifiers) if modifiers else bonus)
            if not reckoning.faults:
                return reckoning
            first = first or reckoning
        assert first is not None
        return first

    def as_counted(self, slot: Slot, reckoning: Reckoning) -> int | None:
        """The total that the players went by: the score column's, a repeat's, or the roll's own."""
        if self.dice_only:
            return reckoning.total
        cell, roll = self._column.get(slot[:2]), reckoning.roll
        if cell and (total := cell.total or cell.throws[0].total):
            return total.value
        if roll and roll.span in self._repeats:
            reckoning = self.reckon(reckoning.ask, self._repeats[roll.span])
        return reckoning.total if reckoning.written_total is None else reckoning.written_total

    def _joined(self, card: Card, ask: Ask) -> WrittenRoll:
        """A roll with its other dice and its re-rolls, which may each have a post of their own."""
        roll = card.roll
        while _lacks_dice(roll, ask) and (sequel := self._dealer.take_sequel(card)):
            roll, card = _with_dice(roll, sequel.roll), sequel
        while ask.kind.again and (head := self._dealer.top(roll.fighter)) and head.roll.throws:
            has_die = head.roll.again or head.roll.origin != "typed" or head.roll.throws[0].faces
            added = head.roll.again and head.roll.total is not None
            earned = has_die and self._may_owe(roll, ask) and self.reckon(ask, roll).owes_reroll
            if not (earned or added) or not (sequel := self._dealer.take_sequel(card)):
                break
            throws = roll.throws + sequel.roll.throws
            roll, card = roll._replace(throws=throws, total=sequel.roll.total), sequel
        return roll

    @staticmethod
    def _may_owe(roll: WrittenRoll, ask: Ask) -> bool:
        """A cheap test that spares most rolls a second reckoning."""
        faces = roll.throws[-1].faces if roll.throws else ()
        return len(faces) != ask.dice or ask.again(tuple([face.value for face in faces]), 0)


def _lacks_dice(roll: WrittenRoll, ask: Ask) -> bool:
    """Whether a roll is plain dice, and fewer than are asked for."""
    if len(roll.throws) != 1 or not 0 < len(roll.throws[0].faces) < ask.dice:
        return False
    faces, addends, _, dice = roll.throws[0]
    return not any(one.value for one in addends) and (dice is None or dice.count_ == len(faces))


def _with_dice(roll: WrittenRoll, more: WrittenRoll) -> WrittenRoll:
    first, *_ = roll.throws
    faces = first.faces + tuple(face for throw in more.throws for face in throw.faces)
    dice = first.dice and Dice(len(faces), first.dice.sides, first.dice.span)
    return roll._replace(throws=(first._replace(faces=faces, dice=dice, total=None),))
