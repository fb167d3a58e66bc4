"""Bounds work by counting it, not by a clock, so that every machine gives the same answer."""


class ExhaustedError(Exception):
    """The work has outgrown its budget."""


class Budget:
    """A unit is about what it takes to move one number from one dict to another."""

    def __init__(self, units: int) -> None:
        self._left = units

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise ExhaustedError
