"""The one choice that fighters cannot leave unmade: whom to strike."""

from fightcheck.engine import Bout, Setup
from fightcheck.oracle import outline
from fightcheck.rules.model import nested


def aim(bout: Bout) -> Bout:
    """In a fight of more than two, everyone aims at the first opponent who still stands."""
    if len(bout.actors) > 2:
        for actor in bout.actors:
            actor.target = next(iter(actor.foes()), None)
    return bout


def aim_matters(setup: Setup) -> bool:
    system = setup.system
    steps = nested(system.opening + system.round)
    return len(setup.fighters) > 2 and (
        any(s.each == "defender" or any(e.of_foe for e in s.effects) for s in steps)
        or not outline.reads(outline.of_play(system)).isdisjoint({"foe", "aimed"})
    )
