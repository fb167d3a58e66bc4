"""Spares large runs the cost of Python's cycle collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 300_000
"""More than a check of ten pages makes, and some 30 MB should they all be garbage."""
_OBJECTS_OF_ONE_PASTE = 1_000_000
"""Some 100 MB, should they all be garbage."""
_COLLECTIONS_BETWEEN_DEEPER_ONES = 1000
"""A deeper one goes again through all that has survived."""


@contextmanager
def rare_collections() -> Iterator[None]:
    """Nearly all that start-up and reading allocate stays in use, and at the default rate looking
    for cycles in it takes a third of the time."""
    usual = gc.get_threshold()
    _collect_after(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def put_off_collections() -> None:
    """Makes them rarer still, in a process that checks one paste and then ends."""
    _collect_after(_OBJECTS_OF_ONE_PASTE)


def _collect_after(objects: int) -> None:
    if 0 < gc.get_threshold()[0] < objects:
        gc.set_threshold(objects, _COLLECTIONS_BETWEEN_DEEPER_ONES)
