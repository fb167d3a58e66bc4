"""What a further number means for a sum that is already partly written."""

from fightcheck.log.draft import OpenRoll, OpenThrow
from fightcheck.log.record import Addend, Number
from fightcheck.log.words.scanner import Token, Words

_REACH = 60


class NotUnderstoodError(Exception):
    """A number has no place in the roll that it stands in."""


def has_own_sum(roll: OpenRoll) -> bool:
    """Not so in «10 + переброс 4 + 3 = 17», where the re-roll stands inside the whole sum."""
    first, last = roll.throws[0], roll.throws[-1]
    return bool(last.addends and (first.addends or first.total))


def contradicts(roll: OpenRoll, number: Number) -> bool:
    """«9+3 = 4 = 15» has two totals."""
    throw, *others = roll.throws
    is_summed = not others and roll.origin == "typed" and bool(throw.addends)
    return is_summed and throw.total is not None and throw.total.value != number.value


def add(throw: OpenThrow, addend: Addend) -> None:
    """An addend after a total shows that the total was a face, or only a running sum."""
    total, faces = throw.total, throw.faces
    if total and not faces:
        throw.faces, throw.total = [total], None
    elif total and total.span.start > faces[0].span.start:
        running = sum(face.value for face in faces) + sum(a.value for a in throw.addends)
        if total.value == running:
            throw.total = None
        elif len(faces) == 1 and not throw.addends:
            throw.faces, throw.total = [total], faces[0]
        else:
            raise NotUnderstoodError
    throw.addends.append(addend)


def make_way(throw: OpenThrow, face: Token, count: int) -> None:
    """A sum in brackets shows what the number before it was: in «выкинул 12 (8+4)», a total."""
    if len(throw.faces) == count == 1 and not (throw.addends or throw.total):
        said = throw.faces.pop()
        throw.total = None if said.value == face.value else said


def itemises(throw: OpenThrow, addend: Token, words: Words) -> bool:
    """Brackets after a finished sum only spell out its bonus: «12−1=11 (+1 щит, −2 дождь)»."""
    if not (addend.depth and throw.addends and throw.total):
        return False
    is_finished = throw.total.span > throw.addends[-1].span
    later = (w.type for w in words[:_REACH] if w.start > addend.start and w.depth < addend.depth)
    return is_finished and next(later, None) not in ("EQUALS", "TOTAL")


def names_face(words: Words) -> bool:
    """Whether brackets say that they hold the face: «9 (6 на кубике)»."""
    return any(word.depth and word.key.startswith(("куб", "дайс")) for word in words[:_REACH])
