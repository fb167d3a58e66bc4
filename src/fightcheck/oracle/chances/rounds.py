"""Every way in which one round can go, with its chance.

Trying every face of every die would take 160,000 plays for a round of four d20. Instead, a
distribution of worlds is carried through the round move by move, a move being one fighter's part
of one step. A move runs once for each content of the cells that it reads, and a cell is wiped after
its last reader, so that worlds merge. What a move reads is learnt by watching it: when it reads
something new, the round is begun again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from fightcheck.engine import Bout, State
from fightcheck.oracle import outline
from fightcheck.oracle.chances.budget import Budget
from fightcheck.oracle.chances.probe import (
    ENDING,
    REPLAYED,
    Probe,
    UndrawnRollError,
    UnforeseenReadError,
    World,
)
from fightcheck.oracle.chances.spreads import Spreads
from fightcheck.oracle.line_up import Matchup
from fightcheck.rules.model import Expression, Step, nested

Worlds = dict[World, float]

_COST_OF_A_RUN = 10


class _Change(NamedTuple):
    sets: tuple[tuple[int, Any], ...]
    gains: tuple[tuple[int, int], ...]

    def made_to(self, world: World) -> World:
        if not (self.sets or self.gains):
            return world
        cells = list(world)
        for cell, value in self.sets:
            cells[cell] = value
        for cell, amount in self.gains:
            cells[cell] += amount
        return tuple(cells)


Changes = list[tuple[_Change, float]]


class _Move:
    def __init__(self, run: Callable[[], None], expressions: Iterable[Expression]) -> None:
        self.run = run
        self.reads_round = "round" in outline.reads(expressions)
        self.reads: frozenset[int] = frozenset()
        self.needed_after: frozenset[int] = frozenset()
        self.learn(REPLAYED)

    def learn(self, cell: int) -> None:
        self.reads |= {cell}
        self.key = itemgetter(*self.reads)
        self.changes: dict[object, Changes] = {}


class RoundChances:
    """Serves every state with the same steps to play and the same fighters standing."""

    def __init__(self, line_up: Matchup, state: State, spreads: Spreads, budget: Budget) -> None:
        self._line_up, self._budget = line_up, budget
        self._probe = probe = Probe(line_up, state, spreads)
        system = line_up.system
        self._moves = [
            _Move(
                partial(probe.perform, order, step, actor, _may_replay(step)),
                outline.of_steps(system, [step]),
            )
            for order, step in enumerate(_effective(probe.steps()))
            for actor in probe.performers(step)
        ]
        self._moves.append(_Move(probe.conclude, (end.when for end in system.ends)))
        read = outline.reads(outline.of_play(system))
        lasting = [c.id for c in system.counters.values() if c.id in read and not c.lasts_round]
        self._lasting = frozenset(cells[name] for cells in probe.cells for name in lasting)
        self._first_worlds: dict[object, World] = {}
        self._states: dict[World, State] = {}
        self._starts_read_round = "round" in outline.reads(
            counter.start for counter in system.counters.values()
        )
        self._plan()

    def after(self, state: State) -> Iterable[tuple[State, bool, float]]:
        """Each state that can follow, still in the same round, and whether it is to be replayed."""
        worlds = self._play(self._first_world(state), state.round)
        self._budget.spend(len(worlds))
        return [(self._state(w, state), w[REPLAYED] is not None, p) for w, p in worlds.items()]

    def _play(self, world: World, number: int) -> Worlds:
        """The moves before the first that reads the round's number, and those after the last,
        go the same way in every round."""
        timed = [index for index, move in enumerate(self._moves) if move.reads_round]
        start, stop = (timed[0], timed[-1] + 1) if timed else (0, len(self._moves))
        while True:
            try:
                worlds = self._in_any_round(0, start, {world: 1.0}, number)
                worlds = self._through(self._moves[start:stop], worlds, number)
                return self._in_any_round(stop, len(self._moves), worlds, number)
            except UnforeseenReadError:
                self._plan()

    def _plan(self) -> None:
        """Works out which cells are needed after each move, and forgets what that outdates."""
        self._stretches: dict[tuple[int, World], Worlds] = {}
        needed = self._lasting | {REPLAYED, ENDING}
        for move in reversed(self._moves):
            if move.needed_after != needed:
                move.needed_after, move.changes = needed, {}
            needed |= move.reads

    def _in_any_round(self, start: int, stop: int, worlds: Worlds, number: int) -> Worlds:
        if start == stop:
            return worlds
        after: Worlds = defaultdict(float)
        for world, chance in worlds.items():
            if (stretch := self._stretches.get((start, world))) is None:
                stretch = self._through(self._moves[start:stop], {world: 1.0}, number)
                self._stretches[start, world] = stretch
            self._budget.spend(len(stretch))
            for result, share in stretch.items():
                after[result] += chance * share
        return after

    def _through(self, moves: Sequence[_Move], worlds: Worlds, number: int) -> Worlds:
        for move in moves:
            after: Worlds = defaultdict(float)
            for world, chance in worlds.items():
                for change, share in self._changes(move, world, number):
                    after[change.made_to(world)] += chance * share
            worlds = after
        return worlds

    def _changes(self, move: _Move, world: World, number: int) -> Changes:
        key = move.key(world), move.reads_round and number
        if (changes := move.changes.get(key)) is None:
            try:
                changes = _merged(self._watched(move, world, number))
            except UndrawnRollError as error:
                changes = _merged(self._drawn(error.cell, move, world, number))
            except UnforeseenReadError as error:
                move.learn(error.cell)
                raise
            move.changes[key] = changes
        self._budget.spend(2 * len(changes))
        return changes

    def _watched(self, move: _Move, world: World, number: int) -> Iterator[tuple[_Change, float]]:
        needed = move.needed_after
        wiped = [(cell, None) for cell in move.reads - needed]
        self._budget.spend(_COST_OF_A_RUN)
        for trace in self._probe.traces(move.run, world, move.reads, number):
            self._budget.spend(_COST_OF_A_RUN)
            sets = [item for item in trace.sets.items() if item[0] in needed]
            gains = [item for item in trace.gains.items() if item[0] in needed]
            yield _Change((*wiped, *sets), tuple(gains)), trace.chance

    def _drawn(
        self, cell: int, move: _Move, world: World, number: int
    ) -> Iterator[tuple[_Change, float]]:
        """The move's changes for each way in which the roll in this cell can fall."""
        for rolled, chance in world[cell].outcomes:
            draw = _Change(((cell, rolled),), ())
            kept = draw.sets if cell in move.needed_after else ()
            for change, share in self._changes(move, draw.made_to(world), number):
                yield _Change(kept + change.sets, change.gains), chance * share

    def _first_world(self, state: State) -> World:
        key = state.counters, self._starts_read_round and state.round
        if key not in self._first_worlds:
            self._budget.spend(self._probe.size)
            bout, world = Bout(self._line_up, state), dict[int, int]()
            for actor, cells in zip(bout.actors, self._probe.cells, strict=True):
                world |= {cells[name]: bout.get(actor, name) for name in self._line_up.counter_ids}
            self._first_worlds[key] = tuple(map(world.get, range(self._probe.size)))
        return self._first_worlds[key]

    def _state(self, world: World, before: State) -> State:
        """A counter that nothing reads in a later round is 0."""
        if world not in self._states:
            self._budget.spend(self._probe.size // 4)
            names, lasting = self._line_up.counter_ids, self._lasting
            rows = tuple(
                tuple([world[cells[name]] if cells[name] in lasting else 0 for name in names])
                for cells in self._probe.cells
            )
            self._states[world] = State(0, rows, before.present, *world[ENDING])
        return self._states[world]


def _merged(changes: Iterable[tuple[_Change, float]]) -> Changes:
    merged: dict[_Change, float] = defaultdict(float)
    for change, chance in changes:
        merged[change] += chance
    return list(merged.items())


def _effective(steps: Iterable[Step]) -> tuple[Step, ...]:
    """The steps without their notices, and without those that do nothing else."""
    bare = (step._replace(notice=None, do=_effective(step.do)) for step in steps)
    return tuple(s for s in bare if s.roll or s.void or s.effects or s.replay or s.do)


def _may_replay(step: Step) -> bool:
    return any(each.replay for each in nested([step]))
