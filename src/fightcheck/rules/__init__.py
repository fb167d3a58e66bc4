"""Loads a combat system's spec, checks it and compiles its expressions."""

from fightcheck.rules.loading import builtin, builtin_ids, find_system, load_spec, parse_spec
from fightcheck.rules.model import System

__all__ = ["System", "builtin", "builtin_ids", "find_system", "load_spec", "parse_spec"]
