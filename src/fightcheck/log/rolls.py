"""Puts the parts of a roll together, in whatever order and over however many lines they come."""

from collections.abc import Callable

from fightcheck.log.codes import CodeBook
from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.modifiers import note_roll_modifier
from fightcheck.log.parts import Part
from fightcheck.log.record import Addend, Dice, Number
from fightcheck.log.scanner import Token

_LARGEST = 999
_NAMING = frozenset(["TRAIT", "COUNTER", "BONUS", "FOR"])


class NotUnderstoodError(Exception):
    """A number has no place in the roll that it stands in."""


class RollWriter:
    """Feeds on parts. A number joins the open roll if it has room, and otherwise starts one."""

    def __init__(self, draft: Draft, codes: CodeBook) -> None:
        self.draft = draft
        self.roll: OpenRoll | None = None
        self.shown = False
        """The forum's button has announced a roll whose result is yet to come."""
        self.kinds: list[str] = []
        self.target: str | None = None
        self.fresh = False
        """The open roll has had a number in this sentence."""
        self._again: Token | None = None
        self._codes = codes

    def close(self) -> None:
        self.roll, self.kinds, self.target, self._again, self.shown = None, [], None, None, False

    def name(self, fighter: str) -> None:
        self.draft.subject = fighter
        if self.roll and self._is_blank(self.roll):
            self.roll.fighter = fighter
        elif self.roll and self.roll.fighter != fighter:
            self.roll, self._again, self.kinds, self.target = None, None, [], None

    def aim(self, fighter: str) -> None:
        if self.roll and (self.fresh or self.shown) and not self.kinds:
            self.roll.target = fighter
        else:
            self.target = fighter

    def purpose(self, kind: str, queued: bool) -> None:
        """A purpose names the next roll. In «атака и защита» the second is `queued`."""
        if self.roll and self._is_blank(self.roll):
            self.roll.kind = kind if self.roll.kind is None or not self.shown else self.roll.kind
        elif queued and kind not in self.kinds:
            self.kinds.append(kind)
        else:
            self.kinds = [kind]

    def announce(self, button: Token) -> None:
        self.roll = None
        self._start(button).origin = "button"
        self.shown = True

    def reroll(self, part: Part) -> None:
        if self.shown and self.roll:
            self.roll.again = self._is_reroll(part.tokens[0], self.roll)
        elif self._again is None or not part.tokens[0].meanings:
            self._again = part.tokens[0]

    def dice(self, part: Part) -> None:
        first, last = part.tokens[0], part.tokens[-1]
        throw = self._throw(
            first, lambda t: t.is_empty or (self.fresh and t.dice is None and not t.addends)
        )
        count, sides = (throw.dice.count_, throw.dice.sides) if throw.dice else (1, 0)
        if first.type == "DIE":
            written, _, faces = first.key.lower().translate(_DIE_LETTERS).partition("d")
            count, sides = int(written or 1), int(faces)
            throw.promised = tuple(
                Addend(t.value, self.draft.span(t), True) for t in part.tokens[1:]
            )
        elif part.find("SIDES"):
            sides = self._value(part).value
        else:
            count = self._value(part).value
        throw.dice = Dice(count, sides, self.draft.span(first, last))

    def code(self, part: Part) -> None:
        token = part.tokens[0]
        if (decoded := self._codes.decode(token, self.draft)) is None:
            raise NotUnderstoodError
        roll = self.roll if self.roll and self._is_blank(self.roll) else self._start(token)
        roll.throws, roll.origin = [decoded.throw], decoded.origin
        self._extend(token)

    def face(self, part: Part) -> None:
        if part.type == "TAKE":
            self.number(part)
        else:
            self._face(self._value(part), part.tokens[-1])

    def sum(self, part: Part) -> None:
        head, *addends = part.children
        token = head.tokens[0]
        if (
            token.depth
            and self.fresh
            and self.roll
            and not self._again
            and not self.roll.throws[-1].faces
        ):
            self.roll.throws[-1].faces.append(self._value(head))
        else:
            self._face(self._value(head), token)
        for addend in addends:
            self.addend(addend)

    def number(self, part: Part) -> None:
        """A bare number is a total, unless dice or a re-roll are waiting for their face."""
        number, token = self._value(part), part.tokens[-1]
        throw = self._throw(
            token, lambda t: t.is_empty or self._lacks_faces(t) or (self.fresh and t.total is None)
        )
        assert self.roll
        is_reroll = len(self.roll.throws) > 1 or self.roll.again
        if throw.is_empty and (
            is_reroll or (throw.dice and not throw.promised) or self._count(throw) > 1
        ):
            throw.faces.append(number)
        elif self._lacks_faces(throw):
            throw.faces.append(number)
        else:
            throw.total = number

    def addend(self, part: Part) -> None:
        token = next(t for t in part.tokens if t.type in ("NUMBER", "SIGNED"))
        value = self._value(part).value * (-1 if part.type == "MINUS" else 1)
        named = any(t.type in _NAMING for t in part.tokens)
        addend = Addend(value, self.draft.span(token), named)
        if self.roll is None:
            self._start(token)
        assert self.roll
        throw = self.roll.throws[-1]
        if named and any("allies" in t.ids("label") for t in part.tokens):
            self.draft.allied.add(self.roll.fighter)
        if note_roll_modifier(self.draft, self.roll, part, value):
            addend = addend._replace(named=True)
        if self.shown or throw.is_empty:
            throw.promised += (addend,)
        elif self._again and not addend.named and value > 0 and self._awaits_reroll(throw):
            self._face(Number(value, addend.span), token)
        elif self._lacks_faces(throw) and not addend.named and value > 0:
            throw.faces.append(Number(value, addend.span))
        else:
            self._add(throw, addend)
        self._extend(part.tokens[-1])

    def explain(self, part: Part) -> None:
        """Takes a reason for a bonus that the open roll already holds."""
        if self.roll and part.number:
            note_roll_modifier(self.draft, self.roll, part, part.number.value)

    def total(self, part: Part) -> None:
        number, token = self._value(part), part.tokens[-1]
        if self.roll is None or self.kinds or (part.type == "RESULT" and not self.shown):
            self._start(token)
        assert self.roll
        roll, throw = self.roll, self.roll.throws[-1]
        if part.type == "RESULT":
            roll.origin, self.shown = "button", False
        self._again = None
        if part.type == "RESULT" and token.depth:
            throw.faces.append(number)
        elif throw.is_empty and throw.dice and not throw.promised and part.type == "EQUALS":
            throw.faces.append(number)
        elif throw.total is None and (len(roll.throws) == 1 or throw.addends):
            throw.total = number
        elif throw.total and not throw.faces and self.fresh:
            throw.faces, throw.total = [throw.total], number
        else:
            roll.total = number
        self._extend(token)

    def _face(self, number: Number, token: Token) -> None:
        throw = self._throw(
            token,
            lambda t: (
                t.is_empty
                or self._lacks_faces(t)
                or (self.fresh and not t.faces and token.depth > 0)
            ),
        )
        throw.faces.append(number)

    def _add(self, throw: OpenThrow, addend: Addend) -> None:
        """An addend after a total shows that it was a face, or only a running sum."""
        total, throw.total = throw.total, None
        if total and not throw.faces:
            throw.faces.append(total)
        elif (
            total
            and not throw.addends
            and len(throw.faces) == 1
            and total.value != throw.faces[0].value
        ):
            throw.faces, throw.total = [total], throw.faces[0]
        elif total and total.value != sum(n.value for n in (*throw.faces, *throw.addends)):
            raise NotUnderstoodError
        throw.addends.append(addend)
        self._again = None

    def _throw(self, token: Token, has_room: Callable[[OpenThrow], bool]) -> OpenThrow:
        """The throw that a number goes into: the open one, a re-roll of it, or a new roll's."""
        roll = self.roll
        if roll and not self.kinds:
            last = roll.throws[-1]
            if self._again and not last.is_empty and self._continues(roll):
                if (
                    last.total
                    and not last.faces
                    and last.total.value <= self.draft.dice_of(roll.kind)[1]
                ):
                    last.faces, last.total = [last.total], None
                roll.throws.append(OpenThrow())
                self._again = None
            if has_room(roll.throws[-1]):
                self._extend(token)
                return roll.throws[-1]
        roll = self._start(token)
        self._extend(token)
        return roll.throws[0]

    def _start(self, token: Token) -> OpenRoll:
        draft = self.draft
        if draft.subject is None:
            raise NotUnderstoodError
        kind = self.kinds.pop(0) if self.kinds else None
        roll = OpenRoll(
            draft.span(token), draft.round, draft.subject, kind, draft.turn, [OpenThrow()]
        )
        roll.target, roll.in_table = self.target, draft.in_table
        roll.again = self._again is not None and self._is_reroll(self._again, roll)
        self.roll, self.target, self._again = roll, None, None
        draft.entries.append(roll)
        return roll

    def _extend(self, token: Token) -> None:
        assert self.roll
        self.roll.span = self.roll.span.join(self.draft.span(token))
        self.draft.last_rolls[self.roll.fighter] = self.roll
        self.fresh = True

    def _continues(self, roll: OpenRoll) -> bool:
        assert self._again
        return roll.origin == "typed" and (
            roll.turn == self.draft.turn or self._is_reroll(self._again, roll, roll)
        )

    def _is_reroll(self, cue: Token, roll: OpenRoll, previous: OpenRoll | None = None) -> bool:
        """«Переброс» says so outright. «Крит» does only just after the die's top face."""
        if previous is None:
            rolls = (e for e in reversed(self.draft.entries[-20:]) if isinstance(e, OpenRoll))
            previous = next((r for r in rolls if r is not roll and r.fighter == roll.fighter), None)
        if previous is None or previous.round not in (roll.round, None) and roll.round is not None:
            return False
        sides = self.draft.dice_of(previous.kind)[1]
        is_top = len(previous.throws) == 1 and any(
            n.value == sides for n in previous.throws[0].faces
        )
        return is_top or not cue.meanings

    def _awaits_reroll(self, throw: OpenThrow) -> bool:
        """«10+3, крит! +4» adds a second face; in «10 (крит) +3 +4» the order is anyone's guess."""
        assert self._again
        return bool(
            throw.faces
            and (throw.total or (throw.addends and not self._again.depth and not self.fresh))
        )

    def _count(self, throw: OpenThrow) -> int:
        assert self.roll
        if throw.dice:
            return throw.dice.count_
        return self.draft.dice_of(self.roll.kind)[0]

    def _lacks_faces(self, throw: OpenThrow) -> bool:
        return (
            self.fresh
            and 0 < len(throw.faces) < self._count(throw)
            and not (throw.total or throw.addends)
        )

    def _value(self, part: Part) -> Number:
        token = part.number
        if token is None or abs(token.value) > _LARGEST:
            raise NotUnderstoodError
        return self.draft.number(token)

    @staticmethod
    def _is_blank(roll: OpenRoll) -> bool:
        return roll.throws[0].is_empty and roll.origin in ("typed", "button")


_DIE_LETTERS = str.maketrans("дкk", "ddd")
