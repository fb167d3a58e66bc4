"""Reads a `[dice=…]` code, and tells whether the forum's button could have made it."""

from functools import cache
from typing import TYPE_CHECKING, Any

from fightcheck.dice.model import Code
from fightcheck.limits import NUMBER_DIGITS
from fightcheck.parsers import build_parser

if TYPE_CHECKING:
    from lark import Lark

MULTIPLIERS = (1936, 1193)
"""A script writes each face multiplied by one of these."""


def parse_code(text: str) -> Code | None:
    """The code that `text` consists of, brackets included, or None if it is no code."""
    from lark import UnexpectedInput

    try:
        tree: Any = _parser().parse(text)
    except UnexpectedInput:
        return None
    numbers, sides, bonus, reason = tree.children
    *dice, tail = numbers.children[::2]
    if sides is None:
        return _glued(dice, tail) if dice else None
    amount = _signed(*bonus.children) if bonus else None
    if bonus and amount is None:
        return None
    count, sides = _number(tail), _number(sides)
    return Code(_faces(dice, count, sides), count, sides, amount, (reason or "").strip())


@cache
def _parser() -> "Lark":
    return build_parser("code")


def _glued(dice: list[str], tail: str) -> Code:
    count, sides = _number(tail[:1]), _number(tail[1:])
    return Code(_faces(dice, count, sides), count, sides, glued=True)


def _signed(sign: str | None, digits: str) -> int | None:
    size = _number(digits)
    return -size if size and sign not in (None, "+") else size


def _faces(dice: list[str], count: int | None, sides: int | None) -> tuple[int, ...] | None:
    if not dice or len(dice) != count or not sides:
        return None
    numbers = [_number(die) or 0 for die in dice]
    for multiplier in MULTIPLIERS:
        if all(n % multiplier == 0 and 1 <= n // multiplier <= sides for n in numbers):
            return tuple(n // multiplier for n in numbers)
    return None


def _number(digits: str) -> int | None:
    return int(digits) if 0 < len(digits) <= NUMBER_DIGITS else None
