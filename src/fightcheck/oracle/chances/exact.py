"""Exact chances: finds every state that the fight can reach, and solves their Markov chain."""

from collections import defaultdict, deque

from fightcheck.engine import Bout, State
from fightcheck.oracle.chances import chain
from fightcheck.oracle.chances.budget import Budget
from fightcheck.oracle.chances.calendar import Calendar
from fightcheck.oracle.chances.rounds import RoundChances
from fightcheck.oracle.chances.spreads import Spreads
from fightcheck.oracle.chances.tally import Tally, counts_as_round
from fightcheck.oracle.line_up import Matchup

_WARM_UP = 10
"""The first states cost far more than the rest, as nothing is remembered yet."""


def exact_tally(line_up: Matchup, budget: Budget) -> Tally:
    """Raises `ExhaustedError` if the fight has too many states for the budget."""
    fight = _Fight(line_up, budget)
    rows, cheapest = {}, budget.left
    while fight.unplayed:
        (node, state), before = fight.unplayed.popleft(), budget.left
        rows[node] = fight.row(state)
        cheapest = min(cheapest, before - budget.left)
        if len(rows) > _WARM_UP:
            budget.foresee(cheapest * len(fight.unplayed))
    result = chain.solve(rows, budget)
    wins = {winner: result.get(node, 0.0) for winner, node in fight.ends.items()}
    return Tally(wins, result.get(chain.ENDLESS, 0.0), result.get(chain.LENGTH, 0.0))


class _Fight:
    """Numbers the states and the ends as it comes across them."""

    def __init__(self, line_up: Matchup, budget: Budget) -> None:
        self._line_up, self._budget = line_up, budget
        self._calendar, self._spreads = Calendar(line_up.system), Spreads(line_up, budget)
        self._rounds: dict[object, RoundChances] = {}
        self._nodes: dict[tuple[int, State], int] = {}
        self.ends: dict[int | None, int] = {}
        self.unplayed: deque[tuple[int, State]] = deque()
        start = Bout.start(line_up)
        self._node(start.round, start._replace(round=0))

    def row(self, state: State) -> chain.Row:
        kind = state.round == 0, state.out
        if kind not in self._rounds:
            self._rounds[kind] = RoundChances(self._line_up, state, self._spreads, self._budget)
        row: chain.Row = defaultdict(float)
        following = self._calendar.first_like(state.round + 1)
        for after, replayed, chance in self._rounds[kind].after(state):
            self._budget.spend(2)
            row[self._node(state.round if replayed else following, after)] += chance
            if counts_as_round(state, replayed and not after.finished):
                row[chain.LENGTH] += chance
        return row

    def _node(self, number: int, state: State) -> int:
        fresh = len(self._nodes) + len(self.ends)
        if state.finished:
            return self.ends.setdefault(state.winner, fresh)
        if (node := self._nodes.setdefault((number, state), fresh)) == fresh:
            self.unplayed.append((node, state._replace(round=number)))
        return node
