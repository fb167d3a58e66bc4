"""Reckons a roll whose bonus depends on how its own dice fell."""

from collections.abc import Callable

from fightcheck.engine import Ask, Throws
from fightcheck.log.record import WrittenRoll
from fightcheck.messages import Message
from fightcheck.referee.faults import Fault
from fightcheck.referee.reckoning import Reckoning


def reckon_by_face(
    ask: Ask, roll: WrittenRoll, reckon: Callable[[Ask, WrittenRoll], Reckoning]
) -> Reckoning:
    """Where the dice are not written, each face is tried."""

    def given(throws: Throws) -> Reckoning:
        return reckon(ask.showing(throws), roll)

    usual = given(())
    if usual.throws and roll.throws and roll.throws[0].faces:
        return given(usual.throws)
    if ask.dice > 1 or usual.written_total is None:
        return usual
    tried = ((face, given([(face,)])) for face in ask.faces)
    fitting = [each for face, each in tried if each.throws[:1] == [(face,)]]
    if not (fitting or usual.faults) and usual.throws:
        return given(usual.throws) if usual.written_bonus is not None else _no_face(usual, roll)
    return min(fitting, key=lambda each: len(each.faults), default=usual)


def _no_face(usual: Reckoning, roll: WrittenRoll) -> Reckoning:
    """A total that only a face with another bonus than its own would give."""
    total, fighter = usual.written_total, roll.fighter
    message = Message("referee.no_face", fighter=fighter, written=total)
    fault = Fault(
        "impossible-roll", message, roll.span, fighter, None, usual.ask.kind.rule, str(total)
    )
    return Reckoning(usual.ask, usual.bonus, roll, written_total=total, faults=[fault])
