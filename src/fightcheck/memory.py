"""Spares large runs the cost of Python's cycle collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_AT_FIRST = 700_000
"""More than start-up and a thread of fifty pages leave behind, so a usual run collects nothing."""
_OBJECTS_FROM_THEN_ON = 10_000
"""Few enough to be still in the processor's cache."""
_COLLECTIONS_BETWEEN_DEEPER_ONES = 1000
"""A deeper one goes again through all that has survived."""


@contextmanager
def rare_collections() -> Iterator[None]:
    """Nearly all that start-up and reading allocate stays in use, and at the default rate looking
    for cycles in it takes a third of the time."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _OBJECTS_FROM_THEN_ON:
        yield
        return
    gc.set_threshold(_OBJECTS_AT_FIRST, _COLLECTIONS_BETWEEN_DEEPER_ONES)
    gc.callbacks.append(_settle)
    try:
        yield
    finally:
        gc.callbacks.remove(_settle)
        gc.set_threshold(*usual)


def _settle(*_: object) -> None:
    gc.set_threshold(_OBJECTS_FROM_THEN_ON)
