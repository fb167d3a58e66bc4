"""Reads the results that a forum's script has drawn in place of the codes."""

import re
from typing import NamedTuple

from fightcheck.dice.model import Code

_RESULT = (
    r"(?i)(?:результаты?\s++броска|roll\s++result)\s*+(?:\([^\d()]{1,30}\))?[\s:]*+"
    r"(?:\((?P<faces>[\d\s+,]{1,300})\)|(?P<total>\d{1,6})(?![\d\s]*+[-+=]))"
)


class Drawn(NamedTuple):
    """One result. Some scripts show only the `total`, and then it has no `faces`."""

    faces: tuple[int, ...]
    total: int | None = None

    def faces_of(self, code: Code) -> tuple[int, ...]:
        """Its faces, or none if it cannot be what was drawn for this code."""
        faces = self.faces if self.total is None or code.bonus else (self.total,)
        fits = len(faces) == len(code.coded or ())
        return faces if fits and all(1 <= face <= (code.sides or 0) for face in faces) else ()


def read_drawn(text: str) -> tuple[Drawn, ...]:
    return tuple(
        Drawn(
            tuple(map(int, re.findall(r"\d{1,6}", found["faces"] or ""))),
            int(found["total"]) if found["total"] else None,
        )
        for found in re.finditer(_RESULT, text)
    )
