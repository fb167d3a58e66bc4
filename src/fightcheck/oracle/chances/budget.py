"""Bounds work by counting it, not by a clock, so that every machine gives the same answer."""


class ExhaustedError(Exception):
    """The work has outgrown its budget."""


class Budget:
    """A unit is about what it takes to move one number from one dict to another."""

    def __init__(self, units: int) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise ExhaustedError

    def foresee(self, units: int) -> None:
        """Gives up now, rather than later, if so much work is still to come."""
        if units > self.left:
            raise ExhaustedError
