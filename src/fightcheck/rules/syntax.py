"""Parses an expression by grammar/rules.lark into plain tuples, which are cheap to store."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from fightcheck.parsers import build_parser
from fightcheck.rules.advice import on_syntax
from fightcheck.rules.nodes import ExpressionError

if TYPE_CHECKING:
    from lark import Lark

Syntax = Sequence[Any]
"""The name of a rule of the grammar, then its children: more syntax, or tokens as text."""


def parse(source: str) -> Syntax:
    from lark import UnexpectedInput, UnexpectedToken

    try:
        return _plain(_parser().parse(source))
    except UnexpectedInput as error:
        ran_out = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        at = None if ran_out else error.pos_in_stream
        raise ExpressionError(on_syntax(source, at)) from error


@cache
def _parser() -> "Lark":
    return build_parser("rules")


def _plain(node: Any) -> Syntax:
    return str(node) if isinstance(node, str) else (str(node.data), *map(_plain, node.children))
