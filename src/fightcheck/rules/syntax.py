"""Parses an expression by grammar/rules.lark into plain tuples, which are cheap to store."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from lark import Lark, Tree, UnexpectedInput

from fightcheck.messages import Message
from fightcheck.parsers import build_parser
from fightcheck.rules.nodes import ExpressionError

Syntax = Sequence[Any]
"""The name of a rule of the grammar, then its children: more syntax, or tokens as text."""


def parse(source: str) -> Syntax:
    try:
        return _plain(_parser().parse(source))
    except UnexpectedInput as error:
        at = error.pos_in_stream or 0
        raise ExpressionError(Message("rules.syntax", near=source[at : at + 20])) from error


@cache
def _parser() -> Lark:
    return build_parser("rules")


def _plain(tree: Tree[Any]) -> Syntax:
    return (str(tree.data), *(_plain(c) if isinstance(c, Tree) else str(c) for c in tree.children))
