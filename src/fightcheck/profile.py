"""The forum profile: a forum's system, rulings, dice scheme and fighters' sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fightcheck.dice.model import Scheme
from fightcheck.rules.model import Sheet


@dataclass(frozen=True, slots=True)
class Profile:
    system: str | None = None
    dice_codes: Scheme | None = None
    rulings: Mapping[str, str] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other names of each fighter in `sheets`."""
