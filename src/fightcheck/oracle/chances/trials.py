"""Estimated chances: plays the fight many times with seeded dice."""

from collections import Counter
from math import sqrt
from random import Random

from fightcheck import limits
from fightcheck.engine import Ask, Bout, DiceSource, State
from fightcheck.oracle.chances.tactics import aim
from fightcheck.oracle.chances.tally import Tally, counts_as_round
from fightcheck.oracle.line_up import Matchup
from fightcheck.rules.model import nested
from fightcheck.rules.scope import Rolled

_SEED = 1
_Z_95 = 1.96
_COST_OF_A_DIE = 3


def trial_tally(line_up: Matchup, budget: int) -> Tally:
    """Begins new fights until the budget of work is spent, and finishes each."""
    dice, start = _SeededDice(line_up), Bout.start(line_up)
    steps = sum(1 for _ in nested(line_up.system.round))
    cost_of_a_round = len(line_up.fighters) * (3 + steps // 2)
    wins = Counter[int | None]()
    trials = rounds = plays = 0
    while plays * cost_of_a_round + dice.thrown * _COST_OF_A_DIE < budget:
        state, length, played = _fight(line_up, start, dice)
        trials, rounds, plays = trials + 1, rounds + length, plays + played
        wins[state.winner] += state.finished
    shares = {winner: count / trials for winner, count in wins.items()}
    return Tally(shares, (trials - wins.total()) / trials, rounds / trials, trials)


def margin(share: float, trials: int) -> float:
    """How far from an observed share its 95% Wilson interval reaches."""
    weight = _Z_95**2 / trials
    centre = (share + weight / 2) / (1 + weight)
    radius = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return abs(centre - share) + radius


class _SeededDice(DiceSource):
    def __init__(self, line_up: Matchup) -> None:
        self._line_up = line_up
        self._random = Random(_SEED).random
        self.thrown = 0

    def throw(self, ask: Ask) -> Rolled:
        throws = ask.complete(self._draw)
        return ask.rolled(throws, self._line_up.bonus(ask.showing(throws)))

    def _draw(self, sides: int) -> int:
        """`random()` is the one method whose sequence Python keeps from version to version."""
        self.thrown += 1
        return 1 + int(self._random() * sides)


def _fight(line_up: Matchup, state: State, dice: _SeededDice) -> tuple[State, int, int]:
    """The last state, the rounds up to the last that changed anything, and the rounds played."""
    rounds = length = played = 0
    while not state.finished and played < limits.ROUNDS:
        bout = aim(Bout(line_up, state))
        bout.play(dice)
        before, state = state, bout.settle()
        played += 1
        rounds += counts_as_round(before, state.round == before.round and not state.finished)
        if state.finished or state.counters != before.counters:
            length = rounds
    return state, length, played
