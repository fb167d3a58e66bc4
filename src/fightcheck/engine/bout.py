"""Plays one round by a spec's steps, actions and ends."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fightcheck import limits
from fightcheck.engine.rolls import Ask, DiceSource
from fightcheck.engine.state import Setup, State
from fightcheck.messages import Lang, Text
from fightcheck.rules.model import ATTACKING, QUEUE, Action, Effect, Notice, Step
from fightcheck.rules.scope import Actor, Rolled, Scene
from fightcheck.rules.templates import fill, fill_one

_ROLES = ("attacker", "defender")


class Told(NamedTuple):
    """A notice that applied to a fighter, with the values of its placeholders."""

    notice: Notice
    fighter: str
    values: Mapping[str, object]

    def text(self) -> Text:
        return fill(self.notice.text, self.values)

    def say(self, lang: Lang) -> str:
        return fill_one(self.notice.text.say(lang), self.values)


class Bout:
    """One round in progress: `play`, then `act` on each declaration, then `settle`."""

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.told: list[Told] = []
        self.unaimed: list[str] = []
        """Fighters whose step would have changed their foe's counter, had they a foe in play."""
        self.ended_by: str | None = None
        self._state = state
        self._advances = False
        self._stage = 0
        self._scene = scene = Scene(setup.terms, setup.rulings, setup.consulted, state.round)
        self.actors = scene.actors
        scene.finished, scene.blanks = state.finished, setup.blanks
        scene.in_turns = setup.system.turns is not None
        sides: dict[int, dict[str, int]] = {}
        for fighter, row, present, out in zip(
            setup.fighters, state.counters, state.present, state.out, strict=True
        ):
            name, side, sheet, ever = fighter
            counters = dict(zip(setup.counter_ids, row, strict=True))
            shared = sides.setdefault(side, counters)
            self.actors.append(
                Actor(scene, name, side, sheet, counters, shared, present, out, ever)
            )
        for counter in setup.of_a_round:
            for actor in self.actors:
                self.put(actor, counter.id, counter.start.run(actor) or 0)

    @classmethod
    def start(cls, setup: Setup) -> State:
        """The state before the first roll. A sheet may give a counter's starting value."""
        count, counters = len(setup.fighters), setup.system.counters
        blank = ((0,) * len(counters),) * count
        first_round = 0 if setup.system.opening else 1
        bout = cls(setup, State(first_round, blank, (True,) * count, (False,) * count))
        for counter in counters.values():
            for actor in reversed(bout.actors):
                given = actor.sheet.get(counter.id)
                value = (counter.start.run(actor) or 0) if given is None else given
                bout.put(actor, counter.id, int(value))
        places = {name: place for place, name in enumerate(setup.starters, -len(setup.starters))}
        for actor in bout.actors:
            if actor.name in places:
                bout.put(actor, QUEUE, places[actor.name])
        return bout.state()

    def steps(self) -> Sequence[Step]:
        """The steps of this round: the opening's, the aftermath's, or an ordinary round's."""
        system = self.setup.system
        if self._state.finished:
            return system.aftermath
        return system.round if self._state.round else system.opening

    def play(self, dice: DiceSource) -> None:
        self._advances = True
        for step in self.steps():
            for actor in self.performers(step):
                if step.each not in _ROLES or self._has_role(step, actor):
                    self.run(step, actor, dice)
            if not self._advances:
                break

    def performers(self, step: Step) -> list[Actor]:
        if step.each == "fallen":
            return [actor for actor in self.actors if actor.out]
        standing = self.actors[0].everyone()
        if step.each == "side":
            return list({actor.side: actor for actor in standing}.values())
        return standing[:1] if step.each == "first" else standing

    def _has_role(self, step: Step, actor: Actor) -> bool:
        """Roles change from round to round, whereas `performers` depend only on who stands."""
        if step.each == "attacker":
            return bool(actor.counters.get(ATTACKING))
        if actor.counters.get(ATTACKING) and actor.foe() is None:
            self.unaimed.append(actor.name)
        return actor.attacker() is not None

    def run(self, step: Step, actor: Actor, dice: DiceSource) -> None:
        if step.when is None or step.when.run(actor):
            self._perform(step, actor, dice)

    def _perform(self, step: Step, actor: Actor, dice: DiceSource) -> None:
        kinds = self.setup.system.rolls
        self._stage += 1
        for kind in [dice.choose(actor, step.roll)] if step.chooses else step.roll:
            actor.rolls[kind] = dice.throw(Ask.of(actor, kinds[kind], self._stage))
        for kind in step.void:
            dice.void(Ask.of(actor, kinds[kind], self._stage))
            actor.rolls[kind] = Rolled(0)
        for name, expression in step.let.items():
            actor.locals[name] = expression.run(actor)
        for effect in step.effects:
            self._apply(effect, actor)
        if step.notice is not None:
            self.told += self.notices([step.notice], [actor])
        if step.replay:
            self._advances = False
        for inner in step.do:
            self.run(inner, actor, dice)

    def _apply(self, effect: Effect, actor: Actor) -> None:
        if (value := effect.value.run(actor)) is None:
            return
        owner = actor.foe() if effect.of_foe else actor
        if value and owner is not actor and (owner is None or (owner.out and actor.target)):
            self.unaimed.append(actor.name)
        if owner is not None:
            (self.add if effect.adds else self.put)(owner, effect.counter, value)

    def refusal(self, actor: Actor, action: Action, amount: int | None) -> Told | None:
        """Why the rules refuse this action, if they do."""
        actor.locals["amount"] = amount
        return next(iter(self.notices(action.refuse, [actor])), None)

    def act(self, actor: Actor, action: Action, amount: int | None, dice: DiceSource) -> None:
        actor.locals["amount"] = amount
        actor.declared |= {action.id}
        for step in action.do:
            self.run(step, actor, dice)

    def notices(self, notices: Iterable[Notice], actors: Sequence[Actor]) -> list[Told]:
        return [
            Told(notice, actor.name, {k: v.run(actor) for k, v in notice.values.items()})
            for notice in notices
            for actor in actors
            if notice.when is None or notice.when.run(actor)
        ]

    def settle(self, goes_on: bool = False, state: State | None = None) -> State:
        """Applies the ends. Fighters drop out together; then the first `wins` or `draw` decides.

        A caller that has just asked for the `state` may pass it, to spare making it again.
        """
        state = state or self.state()
        if state.finished:
            return state
        self._scene.goes_on = goes_on
        ends, standing = self.setup.system.ends, self.actors[0].everyone()
        losses = [(a, e) for e in ends if e.result == "loses" for a in standing if e.when.run(a)]
        for actor, end in losses:
            actor.out, self.ended_by = True, end.rule
        if losses:
            state, standing = self.state(), self.actors[0].everyone()
            if len(left := {actor.side for actor in standing}) <= 1:
                return state._replace(finished=True, winner=next(iter(left), None))
        for end in ends:
            if end.result != "loses" and (sides := {a.side for a in standing if end.when.run(a)}):
                self.ended_by = end.rule
                alone = end.result == "wins" and len(sides) == 1
                return state._replace(finished=True, winner=sides.pop() if alone else None)
        return state

    def state(self) -> State:
        state, counters = self._state, self.setup.system.counters.values()
        rows = [
            tuple(
                [
                    0 if c.lasts_round else (actor.shared if c.shared else actor.counters)[c.id]
                    for c in counters
                ]
            )
            for actor in self.actors
        ]
        out = tuple([actor.out for actor in self.actors])
        next_round = state.round + self._advances
        return State(next_round, tuple(rows), state.present, out, state.finished, state.winner)

    def get(self, actor: Actor, counter: str) -> int:
        return self._holder(actor, counter)[counter]

    def add(self, actor: Actor, counter: str, amount: int) -> None:
        self.put(actor, counter, self.get(actor, counter) + amount)

    def put(self, actor: Actor, counter: str, value: int) -> None:
        if abs(value) > limits.LARGEST:
            value = limits.LARGEST if value > 0 else -limits.LARGEST
        self._holder(actor, counter)[counter] = int(value)

    def _holder(self, actor: Actor, counter: str) -> dict[str, int]:
        return actor.shared if self.setup.system.counters[counter].shared else actor.counters
