"""The tables in grammar/ that go with the log's grammar."""

from functools import cache
from typing import Any

from fightcheck import yaml_text
from fightcheck.resources import GRAMMAR


@cache
def grammar_data(name: str) -> Any:
    """`grammar/<name>.yaml`, with every value a string."""
    return yaml_text.load((GRAMMAR / f"{name}.yaml").read_text(encoding="utf-8"))
