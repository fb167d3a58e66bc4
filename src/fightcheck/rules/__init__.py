"""Loads a combat system's spec, checks it and compiles its expressions.

loading, extension, shorthand   from a file or a text to the data of a whole spec
compiler, context, steps        from that data to a `System` of `model`
syntax, expressions, functions  from an expression to a closure, over `names` and `nodes`
scope                           what those closures see
advice                          the cause of a fault, in a person's terms
rulebook                        a `System` in words
"""

from fightcheck.rules.loading import builtin, builtin_ids, find_system, load_spec, parse_spec
from fightcheck.rules.model import System

__all__ = ["System", "builtin", "builtin_ids", "find_system", "load_spec", "parse_spec"]
