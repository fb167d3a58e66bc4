"""What the linter finds."""

from typing import Literal, NamedTuple

from fightcheck.documents import dotted
from fightcheck.messages import Message

Place = tuple[str | int, ...]
"""The keys, and the indices from 0, that lead to something in a spec."""


class Flaw(NamedTuple):
    code: Literal["invalid", "overlap", "gap", "unused", "unreachable", "words", "round-trip"]
    place: Place
    message: Message
    line: int | None = None

    @property
    def keys(self) -> str:
        return dotted(self.place)
