"""Checks dice fights from role-play forums against their rules.

The names below are the public Python interface. Submodules are the package's own business.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fightcheck.api import check
    from fightcheck.errors import InputError
    from fightcheck.oracle import odds
    from fightcheck.profile import Profile, load_profile, parse_profile
    from fightcheck.report import render, to_dict
    from fightcheck.rules import System, load_spec
    from fightcheck.seasons import season
    from fightcheck.thread import Correction
    from fightcheck.verdict import Fight, Finding, Report, Season

__all__ = [
    "Correction",
    "Fight",
    "Finding",
    "InputError",
    "Profile",
    "Report",
    "Season",
    "System",
    "check",
    "load_profile",
    "load_spec",
    "odds",
    "parse_profile",
    "render",
    "season",
    "to_dict",
]

_LIGHTEST_FIRST = ("errors", "verdict", "report", "rules", "profile", "seasons", "api", "oracle")


def __getattr__(name: str) -> object:
    """Imports a public name on first use, so that `--help` need not load the whole checker."""
    if name in __all__:
        for module in _LIGHTEST_FIRST:
            if hasattr(found := import_module(f"fightcheck.{module}"), name):
                return getattr(found, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
