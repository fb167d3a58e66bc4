"""The tables in grammar/ that go with the log's grammar."""

import re
from functools import cache
from string import Template
from typing import Any

from fightcheck.resources import GRAMMAR, read_yaml


@cache
def grammar_data(name: str) -> Any:
    """`grammar/<name>.yaml`, with every value a string."""
    return read_yaml(GRAMMAR / f"{name}.yaml")


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One of the patterns in grammar/tokens.yaml."""
    return re.compile(with_letters(grammar_data("tokens")["patterns"][name]), re.VERBOSE)


@cache
def token_pattern() -> re.Pattern[str]:
    """Any token, in a group named for its kind. A run of spaces is passed over only once."""
    kinds = grammar_data("tokens")["tokens"].items()
    groups = "|".join(f"(?P<{kind}>{'|'.join(choices)})" for kind, choices in kinds)
    return re.compile(with_letters(f"(?:(?<![ ])[ ]++)?(?:{groups})"), re.VERBOSE)


def with_letters(source: str) -> str:
    return Template(source).safe_substitute(grammar_data("tokens")["letters"])
