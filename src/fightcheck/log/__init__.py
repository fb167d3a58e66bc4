"""Reads what players wrote into records of fights. docs/reading.md says what is understood."""

from fightcheck.log.reader import read_log
from fightcheck.log.record import Log, Record
from fightcheck.log.trace import trace

__all__ = ["Log", "Record", "read_log", "trace"]
