"""Spells out `turns` and `results` as the hidden counters and the steps that they stand for.

It only ever adds to the end of a section, so a fault in the spec keeps its place.
"""

from copy import copy
from typing import Any

from fightcheck import limits
from fightcheck.documents import Document, unknown
from fightcheck.messages import Message
from fightcheck.rules.model import ATTACKING, QUEUE

_ORDERS = ("any", "line_up")
_TURN_COUNTERS = {
    QUEUE: {"hidden": True, "start": "position"},
    ATTACKING: {"lasts": "round", "start": f"place(-{QUEUE}) == 1"},
}
_NEXT_TURN = {"set": {QUEUE: f"{limits.FIGHTERS} if {ATTACKING} else {QUEUE} - 1"}}


def spelt_out(document: Document) -> Document:
    spec = copy(document.data)
    added: dict[str, Any] = {name: {"hidden": True} for name in spec.get("results", ())}
    if turns := spec.get("turns"):
        added |= _TURN_COUNTERS
        spec["round"] = [*spec["round"], _NEXT_TURN]
        if turns not in _ORDERS:
            if turns not in spec["rolls"]:
                raise document.error(["turns"], unknown("value", turns, [*_ORDERS, *spec["rolls"]]))
            spec["opening"] = _with_initiative(spec.get("opening", []), turns)
    spec["counters"] = counters = copy(spec.get("counters", {}))
    for name in added.keys() & counters.keys():
        raise document.error(["counters", name], Message("rules.name_taken", name=name))
    counters.update(added)
    return Document(document.name, spec)


def _with_initiative(opening: list[Any], roll: str) -> list[Any]:
    """A tie for the first place is rolled again."""
    is_made = any(step.get("roll") in (roll, [roll]) for step in opening)
    return [
        *opening,
        *([] if is_made else [{"roll": roll}]),
        {"when": f"count(everyone, {roll} == best(everyone, {roll})) > 1", "replay": True},
        {"set": {QUEUE: f"place({roll})"}},
    ]
