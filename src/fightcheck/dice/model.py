"""What a forum's dice code says."""

from dataclasses import dataclass
from typing import Literal

Scheme = Literal["plain", "salted", "salted-untimed"]
SCHEMES: tuple[Scheme, ...] = ("plain", "salted", "salted-untimed")


@dataclass(frozen=True, slots=True)
class Code:
    """One `[dice=…]` code. `coded` is None when no press of the dice button gives it."""

    coded: tuple[int, ...] | None
    count: int | None
    sides: int | None
    bonus: int | None = None
    reason: str = ""
    glued: bool = False
