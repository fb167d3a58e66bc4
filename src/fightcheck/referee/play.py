"""One round as played in one version of the fight, on the dice that the thread shows."""

from collections.abc import Iterable, Sequence

from fightcheck.engine import Ask, Bout, Done, ExplainedBout, Setup, State, Told
from fightcheck.engine.courses import Course
from fightcheck.log.record import Declaration
from fightcheck.referee.bonus import Bonus, bonus_of
from fightcheck.referee.hand import Hand, Slot
from fightcheck.referee.reckoning import Reckoning, void_faults
from fightcheck.rules.scope import Actor, Rolled

_NO_BONUS = Bonus((), (), (), 0, 0)
_REROLLS_TRIED = 2
"""A missing re-roll is followed this many throws deep; a longer chain only raises the total."""


class Play:
    """The dice source for a `Bout`. Dice that the thread lacks fall as `course` has them.

    `as_written` plays the players' own version: their totals count, right or wrong.
    """

    def __init__(
        self,
        setup: Setup,
        before: State,
        hand: Hand,
        course: Course | None = None,
        as_written: bool = False,
        explained: bool = True,
    ) -> None:
        self.before, self.course, self.as_written = before, course or Course(), as_written
        self.bout = (ExplainedBout if explained and not hand.on_trial else Bout)(setup, before)
        self.actors = {actor.name: actor for actor in self.bout.actors}
        self.reckonings: dict[Slot, Reckoning] = {}
        self.declared: list[tuple[Declaration, bool]] = []
        """Each declaration, and whether it was refused."""
        self.refusals: list[tuple[Declaration, Told]] = []
        self.undeclared = self.after = before
        """The state before this round's declarations, and the one that the round leaves."""
        self.options: dict[tuple[str, str], list[str]] = {}
        """For a fighter and a roll that was his to choose, the rolls that he may make instead."""
        self._hand = hand
        self._made: dict[tuple[str, str], int] = {}
        self._acted = 0

    def run(self) -> "Play":
        for actor in self.bout.actors:
            self._hand.open(actor)
        self._catch_up()
        self.bout.play(self)
        lull = all(each.void for each in self.reckonings.values())
        for slot, each in self.reckonings.items():
            if each.void:
                each.roll = self._hand.void(slot, each.ask, lull)
                each.faults = void_faults(each.ask, each.roll) if each.roll else []
        self.undeclared = self.after = self.bout.state()
        return self

    def act(self, declarations: Iterable[Declaration]) -> None:
        for declaration in declarations:
            actor, amount = self.actors[declaration.fighter], declaration.amount
            action = self.bout.setup.system.actions[declaration.action]
            if refusal := self.bout.refusal(actor, action, amount):
                self.refusals.append((declaration, refusal))
            self.declared.append((declaration, refusal is not None))
            if refusal is None or (self.as_written and self._hand.defiant):
                self.bout.act(actor, action, amount, self)
            self.after = self.bout.state()

    def twin(self) -> "Play":
        """The true version of a round that has so far gone as written."""
        return Play(self.bout.setup, self.before, self._hand).run()

    def if_it_ended(self) -> State:
        """What the round's rolls would have come to, had nothing been declared or rolled after."""
        return Bout(self.bout.setup, self.undeclared).settle()

    def done(self) -> Sequence[Done]:
        """The steps that explain it, unless they rest on a die that nobody threw."""
        bout = self.bout
        return bout.done if isinstance(bout, ExplainedBout) and not self.course.sides else ()

    def absent(self) -> list[Reckoning]:
        return [each for each in self.reckonings.values() if each.roll is None and not each.void]

    def is_as_written(self) -> bool:
        """Whether the right totals are the written ones, so that one play serves for both."""
        if self.course.sides or self.refusals:
            return False
        return self._hand.dice_only or all(
            each.void or (each.total == self._hand.as_counted(slot, each) and not each.faults)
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
        total = self._hand.as_counted(slot, reckoning) if self.as_written else reckoning.total
        if total is None:
            throws = ask.complete(self.course.draw, reckoning.throws, _REROLLS_TRIED)
            if ask.kind.bonus_reads_dice:
                fallen = bonus_of(ask.showing(throws), self._hand.bases)
                return ask.rolled(throws, Reckoning(ask, fallen).applied)
            return ask.rolled(throws, reckoning.applied)
        if not reckoning.throws:
            return Rolled(total)
        first, *rerolls = reckoning.throws
        return Rolled(total, first, ask.value(first), len(rerolls))

    def choose(self, actor: Actor, kinds: Sequence[str]) -> str:
        chosen = self._hand.choose(actor.name, kinds)
        self.options[actor.name, chosen] = [kind for kind in kinds if kind != chosen]
        return chosen

    def void(self, ask: Ask) -> None:
        self.reckonings[self._slot(ask)] = Reckoning(ask, _NO_BONUS, total=0, void=True)

    def _slot(self, ask: Ask) -> Slot:
        key = (ask.actor.name, ask.kind.id)
        earlier = self._made[key] = self._made.get(key, -1) + 1
        return (*key, earlier)

    def _catch_up(self) -> None:
        """Acts on what has been declared for the rolls dealt so far."""
        if self._acted < len(self._hand.declared):
            fresh, self._acted = self._hand.declared[self._acted :], len(self._hand.declared)
            self.act(fresh)
