"""The tables in grammar/ that go with the log's grammar."""

from functools import cache
from typing import Any

from fightcheck.resources import GRAMMAR, read_yaml


@cache
def grammar_data(name: str) -> Any:
    """`grammar/<name>.yaml`, with every value a string."""
    return read_yaml(GRAMMAR / f"{name}.yaml")
