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
        any(effect.of_foe for step in steps for effect in step.effects)
        or not outline.reads(outline.of_play(system)).isdisjoint({"foe", "aimed"})
    )
