"""Runs Gherkin examples through `check()` with pytest-bdd. It needs the extra `bdd`."""

from fightcheck.bdd.comparison import MismatchError
from fightcheck.bdd.example import Overrides
from fightcheck.bdd.features import Feature, read_features, shipped_features
from fightcheck.bdd.runner import Outcome, run

__all__ = [
    "Feature",
    "MismatchError",
    "Outcome",
    "Overrides",
    "read_features",
    "run",
    "shipped_features",
]
