"""Before Python 3.11.5, a possessive repeat of a group keeps part of a try that failed."""

import re
from pathlib import Path

import fightcheck
from fightcheck.resources import GRAMMAR

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[+*?]|\{+[0-9,]+\}+)\+")


def test_the_source_has_atomic_groups_instead():
    assert POSSESSIVE_GROUP.search(r"(?:ab){1,2}+")
    sources = [*Path(fightcheck.__file__).parent.rglob("*.py"), GRAMMAR / "tokens.yaml"]
    found = [path.name for path in sources if POSSESSIVE_GROUP.search(path.read_text("utf-8"))]
    assert found == []
