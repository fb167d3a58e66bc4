"""Looks one round ahead, to see which rolls it will ask for, without dealing any."""

from fightcheck.engine import Ask, Bout, DiceSource, Setup, State
from fightcheck.rules.scope import Rolled


def rolls_asked(setup: Setup, state: State) -> list[tuple[str, str]]:
    """Each fighter and kind of roll, if every die were to show its least face."""
    dice, bout = _Ones(), Bout(setup, state)
    bout.actors[0].scene.blanks = set()  # What these dice would need, the fight's own may not.
    bout.play(dice)
    return dice.asked


class _Ones(DiceSource):
    def __init__(self) -> None:
        self.asked: list[tuple[str, str]] = []

    def throw(self, ask: Ask) -> Rolled:
        self.asked.append((ask.actor.name, ask.kind.id))
        return ask.rolled([(ask.kind.lowest,) * ask.dice], 0)
