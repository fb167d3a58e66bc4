"""Spares large runs the cost of Python's cycle collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 300_000
"""More than a check of ten pages makes, and some 30 MB should they all be garbage."""
_COLLECTIONS_BETWEEN_DEEPER_ONES = 1000
"""A deeper one goes again through all that has survived."""


@contextmanager
def rare_collections() -> Iterator[None]:
    """Nearly all that start-up and reading allocate stays in use, and at the default rate looking
    for cycles in it takes a third of the time."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, _COLLECTIONS_BETWEEN_DEEPER_ONES)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
