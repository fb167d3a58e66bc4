"""The ways in which forums' scripts turn a coded face into the face that players see."""

from collections.abc import Sequence

from fightcheck.dice.model import Code, Scheme

Faces = tuple[int, ...]


def shown_faces(
    codes: Sequence[Code], scheme: Scheme, post_id: int | None, seconds: int | None
) -> list[Faces | None]:
    """The faces shown for all the codes of one post, in order; None where they cannot be had.

    Under a salted scheme each die depends on those before it, so a bad code hides the later ones.
    """
    salt = _salt(scheme, post_id, seconds)
    shown: list[Faces | None] = []
    for code in codes:
        if scheme == "plain" or code.glued:
            shown.append(code.coded)
        elif salt and code.coded and code.sides:
            shown.append(tuple(salt.show(face, code.sides) for face in code.coded))
        else:
            salt = None
            shown.append(None)
    return shown


class _Salt:
    """The running state of the salted script within one post."""

    def __init__(self, post_id: int, seconds: int, state: int) -> None:
        self._post_id = post_id
        self._seconds = seconds
        self._state = state

    def show(self, face: int, sides: int) -> int:
        self._seconds = _rotate_right(self._seconds, 22)
        self._post_id = _rotate_right(self._post_id, 23)
        shifted = (self._state >> 1) + (0 if self._state % 2 else 2**23)
        self._state = ((shifted + face + self._seconds) ^ self._post_id) % 2**24
        return self._state % sides + 1


def _salt(scheme: Scheme, post_id: int | None, seconds: int | None) -> _Salt | None:
    if post_id is None:
        return None
    if scheme == "salted-untimed":
        return _Salt(post_id, seconds=0, state=0)
    return None if seconds is None else _Salt(post_id, seconds, state=post_id + seconds)


def _rotate_right(number: int, bits: int) -> int:
    return (number >> 1) + ((number & 1) << (bits - 1))
