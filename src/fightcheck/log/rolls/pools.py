"""Several dice listed face by face: «5d6: 6, 5, 2, 1, 5 — 3 успеха», «5 и 4, итого 5»."""

from collections.abc import Sequence
from dataclasses import replace

from fightcheck.log.words.scanner import Token, dice_of

_OPENERS = frozenset(["SIGNED", "EQUALS", "FACE", "TAKE", "COMMA", "AND"])
_JOINERS = ("COMMA", "AND")
_CLOSERS = ("COMMA", "EQUALS", "TOTAL")


def with_pips(tokens: Sequence[Token], keeps: bool) -> list[Token]:
    """Makes a PIP of each listed face, and a total of the count after them.

    `keeps` when the spec has a roll that is not the sum of its dice: only then is there a count,
    or a list with no dice named before it.
    """
    die = next((at for at, token in enumerate(tokens) if token.type == "DIE"), None)
    count = 0 if die is None else dice_of(tokens[die])[0]
    if count == 1 or not (count or keeps):
        return list(tokens)
    start = _first_face(tokens, die)
    faces, end = _listed(tokens, start, count)
    rest = _with_count(tokens[end:]) if keeps else list(tokens[end:])
    is_closed = any(token.type in ("TOTAL", "EQUALS") for token in rest[:3])
    if len(faces) < 2 or not (count or is_closed or len(faces) > 2):
        return list(tokens)
    head = list(tokens[:start])
    while head and head[-1].type in _OPENERS - {"SIGNED"}:
        head.pop()
    return [*head, *(replace(face, type="PIP") for face in faces), *rest]


def _first_face(tokens: Sequence[Token], die: int | None) -> int:
    if die is None:
        return next((at for at, token in enumerate(tokens) if token.type == "NUMBER"), len(tokens))
    following = range(die + 1, len(tokens))
    return next((at for at in following if tokens[at].type not in _OPENERS), len(tokens))


def _listed(tokens: Sequence[Token], start: int, count: int) -> tuple[list[Token], int]:
    """The faces from `start` on, and where they end. Past `count`, only the same joiner goes on."""
    faces: list[Token] = []
    end = start
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.type in _JOINERS and faces and at == end:
            continue
        is_counted = at + 1 < len(tokens) and tokens[at + 1].type == "KIND" and at == end + 1
        is_set_off = bool(faces) and (bool(token.lead) or token.depth != faces[0].depth)
        if token.type != "NUMBER" or is_set_off or (is_counted and len(faces) >= count):
            break
        faces.append(token)
        end = at + 1
    return faces, end


def _with_count(rest: Sequence[Token]) -> list[Token]:
    """«— 3 успеха», «(2 успеха)» and «успехов: 1» are the roll's total."""
    told = [token for token in rest[:4] if token.type not in _CLOSERS][:2]
    kind = next((token for token in told if token.type == "KIND"), None)
    number = next((token for token in told if token.text.isdecimal()), None)
    if kind is None or number is None:
        return list(rest)
    total = replace(number, type="NUMBER", value=abs(number.value), depth=0)
    return [replace(total, type="TOTAL"), total, *rest[rest.index(told[-1]) + 1 :]]
