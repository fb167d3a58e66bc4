"""The package's own data. Its folders sit inside it in a wheel, and beside it in a checkout."""

from pathlib import Path
from typing import Any

from fightcheck.cache import cached

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parents[1]

GRAMMAR = _ROOT / "grammar"
SPECS = _ROOT / "specs"
FEATURES = _ROOT / "features"


def read_yaml(path: Path) -> Any:
    """One of the package's own files. PyYAML is slow to import, and a cached file needs none."""

    def parse() -> Any:
        from fightcheck import yaml_text

        return yaml_text.load(path.read_text(encoding="utf-8"))

    return cached(parse, path)
