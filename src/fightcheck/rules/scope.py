"""What a spec's expressions can see: the fighters, and the scene that they share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fightcheck.rules.model import ATTACKING, Sheet


class Rolled(NamedTuple):
    """A roll once made. `dice` is the first throw, and empty if only the total is known."""

    total: int
    dice: tuple[int, ...] = ()
    face: int | None = None
    rerolls: int = 0


@dataclass(slots=True, eq=False)
class Scene:
    """What an expression can read of the fight as a whole."""

    terms: Sheet
    rulings: Mapping[str, str]
    consulted: set[str]
    """The rulings that were read, so that only those need trying the other way."""
    round: int
    actors: list["Actor"] = field(default_factory=list)
    goes_on: bool = False
    finished: bool = False
    in_turns: bool = False
    blanks: set[tuple[str, str]] = field(default_factory=set)
    """Each fighter and attribute that was read, other than for a bonus, and is not on his sheet."""


@dataclass(slots=True, eq=False)
class Actor:
    """A fighter during one round. `shared` is one dict for his whole side."""

    scene: Scene
    name: str
    side: int
    sheet: Sheet
    counters: dict[str, int]
    shared: dict[str, int]
    present: bool = True
    out: bool = False
    ever: frozenset[str] = frozenset()
    posted: frozenset[str] = frozenset()
    declared: frozenset[str] = frozenset()
    target: "Actor | None" = None
    rolls: dict[str, Rolled] = field(default_factory=dict)
    locals: dict[str, Any] = field(default_factory=dict)
    throwing: tuple[str, Rolled] | None = None
    """While the bonus of a roll is worked out: its id, and its dice with no bonus."""

    def roll(self, kind: str) -> Rolled | None:
        if self.throwing and self.throwing[0] == kind:
            return self.throwing[1]
        return self.rolls.get(kind)

    def attacker(self) -> "Actor | None":
        """In a fight by turns, the opponent whose turn it is, if he strikes this fighter."""
        striking = (each for each in self.foes() if each.counters.get(ATTACKING))
        return next((each for each in striking if each.foe() is self), None)

    def everyone(self) -> list["Actor"]:
        return [each for each in self.scene.actors if each.present and not each.out]

    def own_side(self) -> list["Actor"]:
        side = self.side
        return [a for a in self.scene.actors if a.side == side and a.present and not a.out]

    def allies(self) -> list["Actor"]:
        side = self.own_side()
        if self in side:
            side.remove(self)
        return side

    def foes(self) -> list["Actor"]:
        side = self.side
        return [a for a in self.scene.actors if a.side != side and a.present and not a.out]

    def foe(self) -> "Actor | None":
        """His attacker, else the named target, else the only opponent that there is or was."""
        is_waiting = self.scene.in_turns and not self.counters.get(ATTACKING)
        if is_waiting and (attacker := self.attacker()):
            return attacker
        if self.target is not None:
            return self.target
        foes = self.foes() or [each for each in self.scene.actors if each.side != self.side]
        return foes[0] if len(foes) == 1 else None
