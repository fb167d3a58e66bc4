"""Runs Gherkin examples through `check()`.

phrases, definitions   how each step is worded, and what it does
features               reads feature files
runner, suite          run them, with no pytest
steps                  the same steps as a pytest plug-in
"""

from fightcheck.bdd.comparison import MismatchError
from fightcheck.bdd.example import Overrides
from fightcheck.bdd.features import Feature, read_features, shipped_features
from fightcheck.bdd.runner import Outcome, run
from fightcheck.bdd.suite import Break, Listed, Suite

__all__ = [
    "Break",
    "Feature",
    "Listed",
    "MismatchError",
    "Outcome",
    "Overrides",
    "Suite",
    "read_features",
    "run",
    "shipped_features",
]
