"""The interpreter under watch: runs one step in one world, and notes what it read and changed.

A world is a flat tuple with a cell for each counter and each roll of each fighter.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from fightcheck.engine import Ask, Bout, DiceSource, State
from fightcheck.engine.courses import Course, courses
from fightcheck.oracle.chances.spreads import Spread, Spreads
from fightcheck.oracle.chances.tactics import aim
from fightcheck.oracle.line_up import Matchup
from fightcheck.rules.model import Step
from fightcheck.rules.scope import Actor

World = tuple[Any, ...]

REPLAYED = 0
"""The cell with the number of the step that had the round replayed, if one did."""
ENDING = 1
"""The cell with who is out after the round, whether the fight is over, and who won it."""


class UnforeseenReadError(Exception):
    """A step has read a cell that it was not known to read."""

    def __init__(self, cell: int) -> None:
        self.cell = cell


class UndrawnRollError(Exception):
    """A step has read a roll that an earlier one made, and that is still a `Spread`."""

    def __init__(self, cell: int) -> None:
        self.cell = cell


class Trace:
    """One run of a step. It has set the cells in `sets`, and added `gains` to others unseen."""

    __slots__ = ("_course", "_readable", "_world", "chance", "gains", "sets")

    def __init__(self, world: World, readable: Collection[int], course: Course) -> None:
        self._world, self._readable, self._course = world, readable, course
        self.sets: dict[int, Any] = {}
        self.gains: dict[int, int] = {}
        self.chance = 1.0

    def peek(self, cell: int) -> Any:
        if cell in self.sets:
            return self.sets[cell]
        if cell not in self._readable:
            raise UnforeseenReadError(cell)
        return self._world[cell] + self.gains[cell] if cell in self.gains else self._world[cell]

    def read(self, cell: int) -> Any:
        """A roll's dice fall only now, when something depends on them."""
        value = self.peek(cell)
        if type(value) is Spread:
            if cell not in self.sets:
                raise UndrawnRollError(cell)
            value, chance = value.outcomes[self._course.draw(len(value.outcomes)) - 1]
            self.sets[cell] = value
            self.chance *= chance
        return value

    def write(self, cell: int, value: object) -> None:
        self.sets[cell] = value
        self.gains.pop(cell, None)

    def add(self, cell: int, amount: int) -> None:
        if cell in self.sets:
            self.sets[cell] += amount
        elif amount:
            self.gains[cell] = self.gains.get(cell, 0) + amount


class Probe(Bout, DiceSource):
    """A bout whose counters and rolls lie in the world of the current `trace`."""

    trace: Trace

    def __init__(self, line_up: Matchup, state: State, spreads: Spreads) -> None:
        self._spreads = spreads
        self._turn: tuple[Step, Actor] | None = None
        self.cells: list[dict[str, int]] = []
        """For each fighter, the cell of each counter and roll."""
        super().__init__(line_up, state)
        aim(self)
        system, numbers = line_up.system, dict[tuple[str, int], int]()
        shared = {counter.id for counter in system.counters.values() if counter.shared}
        for index, actor in enumerate(self.actors):
            owners = {n: actor.side if n in shared else index for n in system.counters}
            owners |= dict.fromkeys(system.rolls, index)
            cells = {n: numbers.setdefault((n, o), len(numbers) + 2) for n, o in owners.items()}
            self.cells.append(cells)
            actor.counters = actor.shared = actor.rolls = _Window(self, cells)
        self.size = len(numbers) + 2
        self._cells_of = dict(zip(self.actors, self.cells, strict=True))

    def traces(
        self, run: Callable[[], None], world: World, readable: Collection[int], number: int
    ) -> Iterator[Trace]:
        """Runs something in round `number`, once for each fall of the rolls it makes and reads."""
        self.actors[0].scene.round = number
        for course in courses():
            self.trace = Trace(world, readable, course)
            run()
            yield self.trace

    def perform(self, order: int, step: Step, actor: Actor, may_replay: bool) -> None:
        """One fighter's part of the round's step number `order`."""
        if self.trace.peek(REPLAYED) not in (None, order):
            return
        self._turn = step, actor
        self.play(self)
        if may_replay and self.state().round == self._state.round:
            self.trace.write(REPLAYED, order)

    def conclude(self) -> None:
        try:
            after = self.settle()
        finally:
            for actor, out in zip(self.actors, self._state.out, strict=True):
                actor.out = out
        self.trace.write(ENDING, (after.out, after.finished, after.winner))

    # `play` is narrowed to the turn at hand.

    def steps(self) -> Sequence[Step]:
        return super().steps() if self._turn is None else self._turn[:1]

    def performers(self, step: Step) -> list[Actor]:
        return super().performers(step) if self._turn is None else [self._turn[1]]

    # Adding to a counter does not read it, so one run serves whatever the counter holds.

    def add(self, actor: Actor, counter: str, amount: int) -> None:
        self.trace.add(self._cells_of[actor][counter], int(amount))

    def put(self, actor: Actor, counter: str, value: int) -> None:
        if self.cells:
            self.trace.write(self._cells_of[actor][counter], int(value))
        else:
            super().put(actor, counter, value)

    # It is its own `DiceSource`.

    def throw(self, ask: Ask) -> Any:
        return self._spreads.of(ask)


class _Window(dict[str, Any]):
    """A fighter's counters and rolls as expressions see them. To `Bout.state` they are all 0."""

    def __init__(self, probe: Probe, cells: dict[str, int]) -> None:
        super().__init__(dict.fromkeys(cells, 0))
        self._probe, self._cells = probe, cells

    def get(self, name: str, _: object = None, /) -> Any:
        return self._probe.trace.read(self._cells[name])

    def __contains__(self, name: Any) -> bool:
        return self._probe.trace.peek(self._cells[name]) is not None

    def __setitem__(self, name: str, value: object) -> None:
        self._probe.trace.write(self._cells[name], value)
