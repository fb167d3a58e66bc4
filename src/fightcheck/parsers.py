"""Builds the LALR parsers of grammar/."""

from typing import Any

from lark import Lark

from fightcheck.resources import GRAMMAR


def build_parser(name: str, **options: Any) -> Lark:
    """A parser for `grammar/<name>.lark`. Callers keep it: building takes a while."""
    return Lark((GRAMMAR / f"{name}.lark").read_text(encoding="utf-8"), parser="lalr", **options)
