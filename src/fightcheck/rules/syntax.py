"""Parses an expression by grammar/rules.lark into plain tuples, which are cheap to store."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from lark import Lark, Tree, UnexpectedInput, UnexpectedToken

from fightcheck.parsers import build_parser
from fightcheck.rules.advice import on_syntax
from fightcheck.rules.nodes import ExpressionError

Syntax = Sequence[Any]
"""The name of a rule of the grammar, then its children: more syntax, or tokens as text."""


def parse(source: str) -> Syntax:
    try:
        return _plain(_parser().parse(source))
    except UnexpectedInput as error:
        ran_out = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        at = None if ran_out else error.pos_in_stream
        raise ExpressionError(on_syntax(source, at)) from error


@cache
def _parser() -> Lark:
    return build_parser("rules")


def _plain(tree: Tree[Any]) -> Syntax:
    return (str(tree.data), *(_plain(c) if isinstance(c, Tree) else str(c) for c in tree.children))
