"""The versions of a fight that stay in play from round to round.

The *true* versions follow from the dice by the rules: one, until a missing die makes several. The
*written* version follows the players' own totals and claims. What agrees with any of them is no
new fault, and that is how one cause gives one finding.
"""

from collections.abc import Callable, Sequence
from math import prod

from fightcheck.engine import Setup, State
from fightcheck.engine.courses import courses
from fightcheck.log.record import Presence
from fightcheck.referee.blanks import read_by
from fightcheck.referee.foresight import rolls_asked
from fightcheck.referee.hand import Hand
from fightcheck.referee.play import Play
from fightcheck.referee.wording import Result, Rows, changes
from fightcheck.rules.model import RollKind

_PLAYS_A_ROUND = 1300
_WORK_A_FIGHT = 5700
"""Past these, missing dice are no longer tried face by face, and the result is unknown."""
_CROWD = 25
"""A play costs a unit of work for each fighter, and one more for each so many pairs of them."""


class Versions:
    def __init__(self, setup: Setup, start: State) -> None:
        self._setup = setup
        self.written = start
        self.written_endings: list[State] = []
        """Where the written version ended while the true one went on."""
        self.true = [start]
        self.certain = start
        """The counters as far as all true versions agree on them: an open round scores nothing."""
        self.lost = False
        self.ended_by: str | None = None
        count = len(setup.fighters)
        self._plays_left = _WORK_A_FIGHT * _CROWD // (count * (_CROWD + count))

    def live(self) -> list[State]:
        return [state for state in self.true if not state.finished]

    def endings(self) -> list[State]:
        """Every state in which a claim about the end may hold."""
        return [self.written, *self.written_endings, *self.true]

    def results(self) -> set[Result]:
        found = {(state.finished, state.winner) for state in self.true}
        return found | {(False, None)} if self.lost else found

    def result(self) -> Result:
        """The result on which all true versions agree, or else an unfinished fight."""
        results = self.results()
        return results.pop() if len(results) == 1 else (False, None)

    def differ_in(self, kind: RollKind) -> bool:
        """Whether the true versions disagree on a counter that this roll's bonus depends on."""
        read = read_by([kind])
        columns = [at for at, name in enumerate(self._setup.counter_ids) if name in read]
        held = {tuple(row[at] for row in s.counters for at in columns) for s in self.live()}
        return len(held) > 1 or (self.lost and bool(columns))

    def standing(self) -> list[str]:
        """Who is in the fight, as the players see it."""
        flags = zip(self._setup.fighters, self.written.present, self.written.out, strict=True)
        return [fighter.name for fighter, present, out in flags if present and not out]

    def move(self, presences: Sequence[Presence]) -> None:
        """Fighters join and leave in every version alike."""
        moved = {each.fighter: each.present for each in presences}
        flags = zip(self._setup.fighters, self.written.present, strict=True)
        present = tuple(moved.get(fighter.name, now) for fighter, now in flags)
        self.written, self.certain, *self.true = (
            state._replace(present=present) for state in (self.written, self.certain, *self.true)
        )

    def follow(self, lacks: Callable[[list[tuple[str, str]]], int]) -> None:
        """After a missing die, drops the versions that ask for rolls which nobody then made."""
        if len(live := self.live()) > 1:
            misfit = {s: lacks(rolls_asked(self._setup, s)) for s in [self.written, *live]}
            self._plays_left -= len(misfit)
            self.written = min(misfit, key=misfit.__getitem__)
            if any(misfit[state] == 0 for state in live):
                self.true = [state for state in self.true if state.finished or not misfit[state]]

    def play_true(self, hand: Hand, states: Sequence[State]) -> tuple[list[Play], bool]:
        """A play for each state and each fall of the missing dice, and whether that is all."""
        plays: list[Play] = []
        allowed = 1 if self.lost else max(1, min(_PLAYS_A_ROUND, self._plays_left))
        for state in states:
            for course in courses():
                if len(plays) == allowed or (
                    plays and prod(plays[0].course.sides) * len(states) > allowed
                ):
                    self.lost = True
                    return plays, False
                plays.append(Play(self._setup, state, hand, course, explained=not plays).run())
        self._plays_left -= len(plays) - 1
        return plays, True

    def advance(self, written: Play, plays: Sequence[Play], complete: bool) -> tuple[Rows, bool]:
        """Moves past a round. Gives what it certainly changed, and whether more is left open."""
        self.written = written.after
        if not plays:
            return (), False
        self.ended_by = plays[0].bout.ended_by or self.ended_by
        if len(plays) == len(self.true) == 1 and complete and self.certain == plays[0].before:
            self.true, self.certain = [plays[0].after], plays[0].after
            return changes(plays[0].before, plays[0].after), False
        moved = {changes(play.before, play.after) for play in plays}
        agreed = tuple(
            tuple(
                [by[0] if complete and len(set(by)) == 1 else 0 for by in zip(*rows, strict=True)]
            )
            for rows in zip(*moved, strict=True)
        )
        earlier = [state for state in self.true if state.finished and state != plays[0].before]
        self.true = list(dict.fromkeys([*earlier, *(play.after for play in plays)]))
        if len(self.true) == 1 and complete:
            self.certain = self.true[0]
            return agreed, False
        counters = tuple(
            tuple(map(sum, zip(row, by, strict=True)))
            for row, by in zip(self.certain.counters, agreed, strict=True)
        )
        self.certain = self.certain._replace(round=plays[0].after.round, counters=counters)
        if not complete:
            self.true = [self.certain]
        seen = {tuple(tuple(self._setup.visible(row).values()) for row in by) for by in moved}
        return agreed, len(seen) > 1 or not complete
