"""Puts the numbers of a roll together, in whatever order and over however many lines they come."""

from fightcheck.log.draft import Draft, OpenRoll, OpenThrow
from fightcheck.log.record import Addend, Dice, Number
from fightcheck.log.rolls import rerolls, sums
from fightcheck.log.rolls.codes import Decoded
from fightcheck.log.rolls.modifiers import note_roll_modifier
from fightcheck.log.rolls.sums import NotUnderstoodError
from fightcheck.log.words.parts import Part
from fightcheck.log.words.scanner import Token, dice_of
from fightcheck.span import Span

_LARGEST = 999
_NAMING = ("TRAIT", "COUNTER", "BONUS", "FOR")


class RollWriter:
    """A number joins the open roll if that has room for it, and otherwise starts a new one."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.roll: OpenRoll | None = None
        self.shown = False
        """The forum's button has announced a roll whose result is yet to come."""
        self.fresh = False
        """The open roll has had a number in this sentence."""
        self.kinds: list[str] = []
        """The purposes of the next rolls."""
        self._target: str | None = None
        self._heading: tuple[str, set[str]] | None = None
        self._again: Token | None = None
        self._cued = self._has_reason = False

    @property
    def lacks_total(self) -> bool:
        throw = self.roll.throws[-1] if self.roll else None
        return throw is not None and (throw.total is None or not throw.faces or throw.is_plain_sum)

    @property
    def is_settled(self) -> bool:
        """Whether the open roll is a finished sum that has earned no re-roll."""
        roll = self.roll
        if roll is None or self.kinds or self._again or len(roll.throws) > 1 or self.lacks_total:
            return False
        return bool(roll.throws[0].addends) and not (
            roll.again or rerolls.is_implied(self.draft, roll)
        )

    @property
    def lacks_dice(self) -> bool:
        """Whether the open roll takes more dice than it has been given."""
        roll = self.roll
        return roll is not None and max(1, len(roll.throws[-1].faces)) < self._count(roll)

    def start_sentence(self) -> None:
        self.fresh = self._cued = False

    def close(self) -> None:
        self._heading = None
        self.roll, self.kinds, self._target, self._again, self.shown = None, [], None, None, False

    def name(self, fighter: str) -> None:
        """A new subject keeps a purpose only if it stands just before: «атака Жана»."""
        self.draft.subject = fighter
        if self.roll and self.roll.is_blank:
            self.roll.fighter = fighter
        elif self.roll and self.roll.fighter != fighter:
            self.roll = None
            if not self._cued:
                self._again, self._target, self.kinds = None, None, []

    def aim(self, fighter: str) -> None:
        if self.roll and (self.fresh or self.shown) and not self.kinds:
            self.roll.target = fighter
        else:
            self._target = fighter

    def purpose(self, kind: str, queued: bool) -> None:
        """A purpose names the next roll. In «атака и защита» the second is `queued`."""
        if self.roll and self.roll.is_blank:
            is_given = self.shown and self._has_reason
            self.roll.kind, self._has_reason = (is_given and self.roll.kind) or kind, True
        elif not queued:
            self.kinds, self._cued = [kind], True
        elif kind not in self.kinds:
            self.kinds.append(kind)

    def head(self, kind: str) -> None:
        """A purpose that heads a list, «Атака: Жан 17, Поль 6», holds once for each fighter."""
        self._heading = kind, set()

    def reroll(self, part: Part) -> None:
        cue = part.tokens[0]
        if self.shown and self.roll:
            self.roll.again = rerolls.follows_own(self.draft, cue, self.roll)
        elif self._again is None or not cue.meanings:
            self._again, self._cued = cue, not self.fresh

    def announce(self, button: Token) -> None:
        self._start(self.draft.span(button)).origin = "button"
        self.shown, self._has_reason = True, False

    def code(self, decoded: Decoded, span: Span) -> None:
        roll = self.roll if self.roll and self.roll.is_blank else self._start(span)
        decoded.throw.promised = decoded.throw.promised or roll.throws[0].promised
        roll.throws, roll.origin = [decoded.throw], decoded.origin
        self._extend(roll, span)

    def dice(self, part: Part) -> None:
        first, span = part.tokens[0], self.draft.span(part.tokens[0], part.tokens[-1])
        roll = self._open()
        last = roll.throws[-1] if roll else None
        is_late = last and self.fresh and not (last.dice or last.addends)
        roll = roll if roll and last and (last.is_empty or is_late) else self._start(span)
        throw = roll.throws[-1]
        count, sides = throw.dice[:2] if throw.dice else (1, 0)
        if first.type == "DIE":
            count, sides = dice_of(first)
            throw.promised = tuple([Addend(*self._value(t), True) for t in part.tokens[1:]])
        elif part.find("SIDES"):
            sides = self._value(part.number).value
        else:
            count = self._value(part.number).value
        throw.dice = Dice(count, sides, span)
        self._extend(roll, span)

    def face(self, part: Part) -> None:
        if part.type == "TAKE":
            self.number(part)
        else:
            self._face(self._value(part.number), part.tokens[-1].depth > 0)

    def faces(self, part: Part) -> None:
        self._face(self._value(part.tokens[0]), in_brackets=True)
        if self.roll:
            self.roll.throws[-1].faces += map(self._value, part.tokens[1:])
            self._extend(self.roll, self.draft.span(part.tokens[-1]))

    def sum(self, part: Part) -> None:
        roll = self.roll
        if roll and part.tokens[0].depth and self.fresh and not (self.kinds or self._again):
            sums.make_way(roll.throws[-1], part.tokens[0], self._count(roll))
        self._face(self._value(part.tokens[0]), part.tokens[0].depth > 0)
        for addend in part.children[1:]:
            self.addend(addend)

    def number(self, part: Part) -> None:
        """A bare number is a total, unless dice or a re-roll are waiting for their face."""
        number, roll = self._value(part.number), self._open()
        if roll and part.tokens[-1].depth and self._is_other_half(roll):
            throw = roll.throws[0]
            halves = [number, throw.total or number]
            face, throw.total = (
                halves
                if throw.promised or sums.names_face(self.draft.sentence.words)
                else sorted(halves)
            )
            throw.faces = [face]
            self._extend(roll, number.span)
            return
        if roll and self.fresh and rerolls.is_too_low_for_total(self.draft, roll, number):
            rerolls.throw_again(self.draft, roll)
        if roll is None or not self._takes_number(roll):
            roll = self._after(roll, number)
        throw = roll.throws[-1]
        is_reroll = len(roll.throws) > 1 or roll.again
        is_awaited = is_reroll or (throw.dice and throw.dice.count_ == 1 and not throw.promised)
        if throw.total and not throw.faces and self._count(roll) > 1:
            throw.faces, throw.total = [throw.total], None
        if (throw.is_empty and is_awaited) or self._lacks_faces(roll):
            throw.faces.append(number)
            if part.tokens[-1].depth and "(" not in part.tokens[-1].lead:
                rerolls.widen_total(roll)
        else:
            throw.total = number
        self._extend(roll, number.span)

    def addend(self, part: Part) -> None:
        value, span = self._value(part.number)
        is_promised = bool(self.kinds and self._cued and part.tokens[0].depth)
        roll = self.roll if self.roll and not is_promised else self._start(span)
        if roll.total and self.fresh:
            face, roll.total = roll.total, None
            roll = self._start(face.span)
            roll.throws[0].faces.append(face)
        throw, named = roll.throws[-1], part.find(*_NAMING) is not None
        if len(part.tokens) > 1:
            named = note_roll_modifier(self.draft, roll, part, value) or named
        may_be_face = not named and value > 0
        if not self._again and sums.itemises(throw, part.tokens[0], self.draft.sentence.words):
            self._extend(roll, self.draft.span(part.tokens[-1]))
            return
        if self.shown or throw.is_empty:
            throw.promised += (Addend(value, span, named),)
        elif may_be_face and self._awaits_reroll(throw):
            self._face(Number(value, span), in_brackets=False)
        elif may_be_face and self._lacks_faces(roll):
            throw.faces.append(Number(value, span))
        else:
            self._again = None
            sums.add(throw, Addend(value, span, named))
        self._extend(self.roll or roll, self.draft.span(part.tokens[-1]))

    def total(self, part: Part) -> None:
        number, is_result = self._value(part.number), part.type == "RESULT"
        roll = self.roll
        gives = part.type == "EQUALS" or part.tokens[0].key == "дает"
        if roll and self._again and gives and self._may_be_face(roll, number):
            self.number(part)
            return
        is_next = bool(self.kinds) and (self._cued or part.type != "EQUALS")
        if roll is None or is_next or (is_result and not self.shown):
            roll = self._start(number.span)
        throw, self._again = roll.throws[-1], None
        if is_result:
            roll.origin, self.shown = "button", False
        is_one_die = throw.dice and throw.dice.count_ == 1 and not throw.promised
        follows_dice = part.type == "EQUALS" and is_one_die
        if (is_result and part.tokens[-1].depth) or (throw.is_empty and follows_dice):
            throw.faces.append(number)
        elif throw.total is None and (len(roll.throws) == 1 or sums.has_own_sum(roll)):
            throw.total = number
        elif throw.total and not throw.faces and (self.fresh or roll.origin == "typed"):
            throw.faces, throw.total = [throw.total], number
        elif self.fresh and part.type == "EQUALS" and sums.contradicts(roll, number):
            raise NotUnderstoodError
        else:
            roll.total = number
        self._extend(roll, number.span)

    def _face(self, number: Number, in_brackets: bool) -> None:
        """In brackets, a face may follow its total: «10 (7+3)»."""
        roll = self._open()
        last = roll.throws[-1] if roll else None
        explains = last and in_brackets and self.fresh and not last.faces
        if not (roll and last and (last.is_empty or explains or self._lacks_faces(roll))):
            is_unfinished = last and self.fresh and last.addends and last.total is None
            if is_unfinished and (in_brackets or len(self.draft.system.rolls) == 1):
                raise NotUnderstoodError
            roll = self._start(number.span)
        roll.throws[-1].faces.append(number)
        self._extend(roll, number.span)

    def _open(self) -> OpenRoll | None:
        """The roll that the next number may join, with a new throw if a re-roll was announced."""
        draft, roll, cue = self.draft, self.roll, self._again
        if roll is None or self.kinds:
            return None
        is_made = roll.origin == "typed" and not roll.throws[-1].is_empty
        if cue and is_made and (roll.turn == draft.turn or rerolls.is_called(draft, cue, roll)):
            rerolls.throw_again(draft, roll)
            self._again = None
        return roll

    def _may_be_face(self, roll: OpenRoll, number: Number) -> bool:
        return not roll.throws[-1].addends and number.value <= self.draft.dice_of(roll.kind)[1]

    def _takes_number(self, roll: OpenRoll) -> bool:
        throw = roll.throws[-1]
        is_first_die = not throw.faces and self._count(roll) > 1
        return throw.is_empty or (self.fresh and (throw.total is None or is_first_die))

    def _is_other_half(self, roll: OpenRoll) -> bool:
        """«1d20+3 = 17 (14)» ends with its face; of «7 (10)» the face is the lesser."""
        throw = roll.throws[-1]
        is_bare = self.fresh and throw.total is not None and not throw.faces
        is_plain = (
            roll.kind is None or bool(throw.promised) or sums.names_face(self.draft.sentence.words)
        )
        return is_bare and is_plain and len(roll.throws) == 1

    def _after(self, roll: OpenRoll | None, number: Number) -> OpenRoll:
        """Where a bare number goes that follows a whole roll in the same sentence."""
        if roll and self.fresh:
            if rerolls.is_implied(self.draft, roll):
                rerolls.throw_again(self.draft, roll)
                return roll
            if roll.throws[0].faces or roll.kind or len(self.draft.system.rolls) == 1:
                raise NotUnderstoodError
        return self._start(number.span)

    def _start(self, span: Span) -> OpenRoll:
        draft = self.draft
        if draft.subject is None:
            raise NotUnderstoodError
        kind = self._next_kind(draft.subject)
        roll = OpenRoll(span, draft.round, draft.subject, kind, draft.turn, [OpenThrow()])
        roll.target = None if self._target == draft.subject else self._target
        roll.in_table, roll.is_check = draft.in_table, "CHECK" in draft.sentence.types
        if self._again:
            roll.again = rerolls.follows_own(draft, self._again, roll)
        self.roll, self._target, self._again = roll, None, None
        draft.add_roll(roll)
        return roll

    def _next_kind(self, fighter: str) -> str | None:
        kind = self.kinds.pop(0) if self.kinds else None
        if self._heading is None:
            return kind
        heading, served = self._heading
        if fighter in served or kind not in (None, heading):
            self._heading = None
            return kind
        served.add(fighter)
        return heading

    def _extend(self, roll: OpenRoll, span: Span) -> None:
        if span.end > roll.span.end:
            roll.span = Span(roll.span.start, span.end)
        self.draft.last_rolls[roll.fighter] = roll
        self.fresh, self._cued = True, False

    def _awaits_reroll(self, throw: OpenThrow) -> bool:
        """«10+3, крит! +4» adds a second face; in «10 (крит) +3 +4» the order is anyone's guess."""
        if self._again is None or not throw.faces:
            return False
        is_summed = throw.total is not None and throw.total.span > throw.faces[0].span
        return is_summed or (bool(throw.addends) and not self.fresh)

    def _count(self, roll: OpenRoll) -> int:
        dice = roll.throws[-1].dice
        return dice.count_ if dice else self.draft.dice_of(roll.kind)[0]

    def _lacks_faces(self, roll: OpenRoll) -> bool:
        throw = roll.throws[-1]
        is_begun = self.fresh and throw.faces and not (throw.total or throw.addends)
        return bool(is_begun) and len(throw.faces) < self._count(roll)

    def _value(self, token: Token | None) -> Number:
        if token is None or abs(token.value) > _LARGEST:
            raise NotUnderstoodError
        return Number(token.value, self.draft.span(token))
