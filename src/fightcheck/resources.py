"""Finds the data folders, which sit inside the package in a wheel and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parents[1]

GRAMMAR = _ROOT / "grammar"
SPECS = _ROOT / "specs"
FEATURES = _ROOT / "features"
