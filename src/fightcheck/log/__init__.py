"""Reads what players wrote into records of fights. docs/reading.md says what is understood."""

from fightcheck.log.reader import read_log
from fightcheck.log.record import Log, Record

__all__ = ["Log", "Record", "read_log"]
