"""Checks dice fights from role-play forums against their rules.

The names below are the public Python interface. Submodules are the package's own business.
"""

from fightcheck.api import check
from fightcheck.errors import InputError
from fightcheck.profile import Profile, load_profile, parse_profile
from fightcheck.rules import System, load_spec
from fightcheck.verdict import Fight, Finding, Report

__all__ = [
    "Fight",
    "Finding",
    "InputError",
    "Profile",
    "Report",
    "System",
    "check",
    "load_profile",
    "load_spec",
    "parse_profile",
]
