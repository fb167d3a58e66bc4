"""Looks one round ahead, to see which rolls it will ask for, without dealing any."""

from fightcheck.engine import Ask, Bout, Setup, State
from fightcheck.rules.scope import Rolled


def rolls_asked(setup: Setup, state: State) -> list[tuple[str, str]]:
    """Each fighter and kind of roll, if every die were to show 1."""
    dice = _Ones()
    Bout(setup, state).play(dice)
    return dice.asked


class _Ones:
    def __init__(self) -> None:
        self.asked: list[tuple[str, str]] = []

    def throw(self, ask: Ask) -> Rolled:
        self.asked.append((ask.actor.name, ask.kind.id))
        return ask.rolled([(1,) * ask.dice], 0)

    def void(self, ask: Ask) -> None:
        """A void roll need not be thrown."""
