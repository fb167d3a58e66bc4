"""A round that keeps its own steps, so that its outcome can be explained."""

from collections.abc import Sequence
from typing import NamedTuple

from fightcheck.engine.bout import Bout, Told
from fightcheck.engine.rolls import DiceSource
from fightcheck.engine.state import Setup, State
from fightcheck.rules.model import Step
from fightcheck.rules.scope import Actor


class Done(NamedTuple):
    """A step that had something to say, or that moved a counter which players see."""

    step: Step
    fighter: str
    said: Sequence[Told]
    moved: frozenset[str]
    """The fighters whose visible counters it changed."""
    rulings: frozenset[str]
    """Those that the step read, the steps inside it included."""


class ExplainedBout(Bout):
    def __init__(self, setup: Setup, state: State) -> None:
        self.done: list[Done] = []
        self._moved: set[str] = set()
        super().__init__(setup, state)

    def run(self, step: Step, actor: Actor, dice: DiceSource) -> None:
        speaks = step.says or step.otherwise_says
        if not speaks and self.setup.unseen.issuperset([each.counter for each in step.effects]):
            return super().run(step, actor, dice)
        scene, at, outer = actor.scene, len(self.done), self._moved
        consulted, scene.consulted, self._moved = scene.consulted, set(), set()
        if acts := step.when is None or step.when.run(actor):
            self._perform(step, actor, dice)
        rulings = frozenset(scene.consulted)
        said = self.notices(step.says if acts else step.otherwise_says, [actor])
        if said or self._moved:
            self.done.insert(at, Done(step, actor.name, said, frozenset(self._moved), rulings))
        consulted |= rulings
        scene.consulted, self._moved = consulted, outer
        return None

    def put(self, actor: Actor, counter: str, value: int) -> None:
        if counter not in self.setup.unseen and value != self.get(actor, counter):
            self._moved.add(actor.name)
        super().put(actor, counter, value)
