"""The ways in which forums' scripts turn a coded face into the face that players see."""

from collections.abc import Sequence

from fightcheck.dice.model import Code, Scheme

Faces = tuple[int, ...]


def shown_faces(
    codes: Sequence[Code], scheme: Scheme, post_id: int | None, seconds: int | None
) -> list[Faces | None]:
    """The faces shown for all the codes of one post, quoted ones too; None where they are unknown.

    `salted` starts afresh at every code. `salted-untimed` runs on through the post, so a bad code
    hides the later ones.
    """
    salt = _salt(scheme, post_id, seconds)
    shown: list[Faces | None] = []
    for code in codes:
        if scheme == "salted":
            salt = _salt(scheme, post_id, seconds)
        if scheme == "plain" or code.glued:
            shown.append(code.coded)
            for _ in code.coded or ():
                if salt:
                    salt.turn()
        elif salt and code.coded and code.sides:
            shown.append(tuple(salt.show(face, code.sides) for face in code.coded))
        else:
            salt = None
            shown.append(None)
    return shown


class _Salt:
    """The running state of a salted script."""

    def __init__(self, post_id: int, seconds: int, state: int) -> None:
        self._post_id = post_id
        self._seconds = seconds
        self._state = state

    def turn(self) -> None:
        """Happens for every die, even a glued code's, which is shown as it is."""
        self._seconds = _rotate_right(self._seconds, 22)
        self._post_id = _rotate_right(self._post_id, 23)

    def show(self, face: int, sides: int) -> int:
        self.turn()
        shifted = (self._state >> 1) + (0 if self._state % 2 else 2**23)
        self._state = ((shifted + face + self._seconds) ^ self._post_id) % 2**24
        return self._state % sides + 1


def _salt(scheme: Scheme, post_id: int | None, seconds: int | None) -> _Salt | None:
    if post_id is None or scheme == "plain":
        return None
    if scheme == "salted-untimed":
        return _Salt(post_id, seconds=0, state=0)
    return None if seconds is None else _Salt(post_id, seconds, state=post_id + seconds)


def _rotate_right(number: int, bits: int) -> int:
    return (number >> 1) + ((number & 1) << (bits - 1))
