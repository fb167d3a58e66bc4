"""A roll that the rules ask for, and the source that answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from fightcheck import limits
from fightcheck.rules.model import BonusTerm, RollKind
from fightcheck.rules.scope import Actor, Rolled

Throws = Sequence[tuple[int, ...]]
"""The faces of a roll's first throw, then of each re-roll."""

MAX_REROLLS = 20


class Ask(NamedTuple):
    """The rules want this roll now. Rolls that one step asks for share their `stage`."""

    actor: Actor
    kind: RollKind
    dice: int
    sides: int
    stage: int = 0
    fallen: Rolled | None = None
    """Its dice with no bonus, once they are known, for a bonus that depends on them."""

    @classmethod
    def of(cls, actor: Actor, kind: RollKind, stage: int = 0) -> "Ask":
        dice = max(1, min(kind.dice.run(actor) or 1, limits.DICE))
        sides = max(1, min(kind.sides.run(actor) or 1, limits.SIDES))
        return cls(actor, kind, dice, sides, stage)

    @property
    def faces(self) -> range:
        return range(self.kind.lowest, self.sides + 1)

    def showing(self, throws: Throws) -> "Ask":
        """The same roll, once its dice have fallen so."""
        if not (self.kind.bonus_reads_dice and throws):
            return self
        values = list(map(self.value, throws))
        return self._replace(fallen=Rolled(sum(values), throws[0], values[0], len(throws) - 1))

    def bonus(self) -> list[tuple[BonusTerm, int | None]]:
        """The terms that apply. A value is None where the sheet lacks what it needs.

        Until the dice are known it is the usual bonus: that of dice which show their middle face.
        """
        actor, scene = self.actor, self.actor.scene
        if self.kind.bonus_reads_dice:
            if (fallen := self.fallen) is None:
                return self.showing([((self.kind.lowest + self.sides) // 2,) * self.dice]).bonus()
            actor.throwing = self.kind.id, fallen
            actor.locals.update(face=fallen.face, dice=fallen.dice, rerolls=fallen.rerolls)
        blanks, scene.blanks = scene.blanks, set()
        terms = [
            (term, term.add.run(actor))
            for term in self.kind.bonus
            if term.when is None or term.when.run(actor)
        ]
        scene.blanks, actor.throwing = blanks, None
        return terms

    def value(self, faces: tuple[int, ...]) -> int:
        """What one throw is worth."""
        if self.kind.keep is None:
            return sum(faces)
        self.actor.locals["dice"] = faces
        return int(self.kind.keep.run(self.actor) or 0)

    def again(self, faces: tuple[int, ...], rerolls: int) -> bool:
        """Whether this throw, made after so many re-rolls, earns another."""
        if self.kind.again is None or rerolls >= MAX_REROLLS:
            return False
        self.actor.locals.update(face=self.value(faces), dice=faces, rerolls=rerolls)
        return bool(self.kind.again.when.run(self.actor))

    def complete(
        self, draw: Callable[[int], int], throws: Throws = (), most_rerolls: int = MAX_REROLLS
    ) -> Throws:
        """Adds the throws that are still owed, where `draw(n)` picks one of n faces, from 1."""
        throws, faces = list(throws), self.faces
        while not throws or (
            len(throws) <= most_rerolls and self.again(throws[-1], len(throws) - 1)
        ):
            throws.append(tuple(faces[draw(len(faces)) - 1] for _ in range(self.dice)))
        return throws

    def bounded(self, total: int) -> int:
        lowest, highest = self.kind.at_least, self.kind.at_most
        total = total if lowest is None else max(total, lowest)
        return total if highest is None else min(total, highest)

    def rolled(self, throws: Throws, bonus: int) -> Rolled:
        total = self.bounded(sum(map(self.value, throws)) + bonus)
        return Rolled(total, throws[0], self.value(throws[0]), len(throws) - 1)


class DiceSource(Protocol):
    """Where rolls come from: a thread, a random generator, or every face in turn."""

    def throw(self, ask: Ask) -> Rolled: ...

    def choose(self, actor: Actor, kinds: Sequence[str]) -> str:
        """Which of these rolls he makes."""
        return kinds[0]

    def void(self, ask: Ask) -> None:
        """The rules set this roll to 0, whether or not it was thrown."""
        return
