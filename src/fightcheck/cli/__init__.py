"""The `fightcheck` command: a thin shell over `check()` and the renderers."""

from fightcheck.cli.group import main

__all__ = ["main"]
