"""Compares one written roll with the roll that the rules ask for."""

from dataclasses import dataclass, field

from fightcheck.engine import Ask
from fightcheck.log.record import Number, WrittenRoll
from fightcheck.messages import Message
from fightcheck.referee.bonus import Bonus, blame, reads_history
from fightcheck.referee.faults import Fault, which_roll
from fightcheck.referee.sums import Sum, read_sum, values
from fightcheck.span import Span


@dataclass(slots=True)
class Reckoning:
    """`total` is the right one, and None while a die is missing: all of them, or a re-roll."""

    ask: Ask
    bonus: Bonus
    roll: WrittenRoll | None = None
    throws: list[tuple[int, ...]] = field(default_factory=list)
    total: int | None = None
    written_bonus: int | None = None
    written_total: int | None = None
    faults: list[Fault] = field(default_factory=list)
    void: bool = False
    supposed: int = 0
    """How many of its re-rolls only the total implies, where the other dice are written."""

    @property
    def applied(self) -> int:
        """The bonus that counts: the due one or, where nothing gives that, the written one."""
        due = self.bonus.due
        if due is not None:
            return due
        return self.bonus.known if self.written_bonus is None else self.written_bonus

    @property
    def owes_reroll(self) -> bool:
        return self.total is None and bool(self.throws)


def reckon(ask: Ask, roll: WrittenRoll, bonus: Bonus) -> Reckoning:
    return _plainly_right(ask, roll, bonus) or _Reckoner(ask, roll, bonus).run()


def void_faults(ask: Ask, roll: WrittenRoll) -> list[Fault]:
    """A roll that does not count still has to add up, unless it is written as the 0 that it is."""
    reckoning = reckon(ask, roll, Bonus((), (), (), None, 0))
    return [f for f in reckoning.faults if f.code == "bad-sum" and reckoning.written_total != 0]


def _plainly_right(ask: Ask, roll: WrittenRoll, bonus: Bonus) -> Reckoning | None:
    """Nine rolls in ten are one die, the right bonus and their sum, and need no more thought."""
    if len(roll.throws) != 1 or roll.total or ask.dice != 1:
        return None
    faces, addends, total, dice = roll.throws[0]
    if len(faces) != 1 or not addends or total is None or (dice and dice[:2] != (1, ask.sides)):
        return None
    face, written = faces[0].value, sum([addend.value for addend in addends])
    adds_up = total.value == ask.value((face,)) + written == ask.bounded(total.value)
    if not (adds_up and bonus.due in (None, written) and face in ask.faces):
        return None
    if ask.again((face,), 0):
        return None
    return Reckoning(ask, bonus, roll, [(face,)], total.value, written, total.value)


class _Reckoner:
    def __init__(self, ask: Ask, roll: WrittenRoll, bonus: Bonus) -> None:
        self._ask, self._roll, self._due = ask, roll, bonus.due
        self._result = Reckoning(ask, bonus, roll)

    def run(self) -> Reckoning:
        roll, result = self._roll, self._result
        if roll.origin == "forged":
            self._fault("bad-code", roll.span)
        elif roll.origin != "hidden" and roll.throws:
            written = read_sum(self._ask, roll, self._due)
            result.written_total = written.total and written.total.value
            if written.addends and not written.ambiguous:
                result.written_bonus = sum([addend.value for addend in written.addends])
            if self._dice_are_right(written):
                self._compare(written)
            elif result.written_total is None and written.throws:
                thrown = sum(sum(values(throw)) for throw in written.throws)
                result.written_total = thrown + (result.written_bonus or 0)
        elif roll.total is not None:
            result.written_total = roll.total.value
            self._from_total(roll.total, roll.total.span)
        if result.total is not None:
            result.total = self._ask.bounded(result.total)
        if result.written_total is not None:
            result.written_total = self._ask.bounded(result.written_total)
        return result

    def _compare(self, written: Sum) -> None:
        if written.throws and len(written.throws[0]) == self._ask.dice:
            self._from_faces(written)
        elif self._ask.kind.any_sides:
            return  # Such dice are compared one by one, so their sum says nothing.
        elif written.throws:
            self._from_sum_of_faces(written)
        elif written.total is not None:
            self._from_total(written.total, _span_of_bonus(written, self._roll))

    def _dice_are_right(self, written: Sum) -> bool:
        ask, sides = self._ask, self._ask.sides
        due = f"{ask.dice}d{sides}"
        for throw in self._roll.throws:
            if dice := throw.dice:
                sides = dice.sides if ask.kind.any_sides and dice.sides else sides
                # A die from 0 to 9 is called a d10.
                if dice.count_ != ask.dice or (dice.sides or sides) not in (sides, len(ask.faces)):
                    self._fault("wrong-die", dice.span, f"{dice.count_}d{dice.sides}", due)
                    return False
        faces = [face for throw in written.throws for face in throw]
        if len(self._roll.throws[0].faces) > ask.dice and ask.kind.again is None:
            self._fault("wrong-die", self._roll.span, f"{len(faces)}d{sides}", due)
            return False
        is_their_sum = len(faces) == 1 and not ask.kind.any_sides
        highest = sides * ask.dice if is_their_sum else sides
        if ask.kind.any_sides and self._roll.throws[0].dice is None:
            highest = max([highest, *(face.value for face in faces)])
        for face in faces:
            if not ask.kind.lowest <= face.value <= highest:
                possible = f"{ask.kind.lowest}–{highest}"
                self._fault("impossible-roll", face.span, face.value, possible, "off_the_die")
                return False
        return True

    def _from_faces(self, written: Sum) -> None:
        ask, result = self._ask, self._result
        thrown = [values(throw) for throw in written.throws]
        earned = 1
        while (owed := ask.again(thrown[earned - 1], earned - 1)) and earned < len(thrown):
            earned += 1
        result.throws = thrown[:earned]
        if owed and (face := self._unshown_reroll(written, thrown)) is not None:
            if written.total_apart:
                written.throws.append((face,))
                result.supposed += 1
                return self._from_faces(written)
            self._fault("missing-roll", face.span, message="reroll_not_shown")
            return None
        natural = sum(map(ask.value, result.throws))
        self._check_sums(written, ask.value(thrown[0]), natural, sum(map(ask.value, thrown)))
        if owed:
            self._owe_reroll(written.throws[-1][0].span, natural)
        else:
            result.total = natural + result.applied
        if earned < len(thrown):
            self._refuse_reroll(written, written.throws[earned][0].span, thrown[earned - 1])
        return None

    def _from_sum_of_faces(self, written: Sum) -> None:
        if len(written.throws[0]) == 1:
            natural = written.throws[0][0].value
            self._check_sums(written, natural, natural, natural)
            self._result.total = natural + self._result.applied

    def _unshown_reroll(self, written: Sum, thrown: list[tuple[int, ...]]) -> Number | None:
        """The face that the total implies, if it is higher than the shown dice give."""
        stated = self._result.written_bonus
        bonus = self._due if stated is None else stated
        if written.total is None or bonus is None or self._ask.dice > 1:
            return None
        face = written.total.value - bonus - sum(map(sum, thrown))
        return Number(face, written.total.span) if face in self._ask.faces else None

    def _check_sums(self, written: Sum, first: int, natural: int, thrown: int) -> None:
        """`natural` is what the dice that count come to, `thrown` what all the written ones do."""
        result, due = self._result, self._due
        subtotal, total, rerolled = written.subtotal, written.total, len(written.throws) > 1
        is_right = (
            total is not None
            and due is not None
            and total.value == self._ask.bounded(natural + due)
        )
        if is_right and not rerolled and (written.total_apart or not written.addends):
            # No bonus is written, or the player has put right the one in the dice button's sum.
            result.written_bonus = due
            return
        bonus = self._stated_bonus(written, first, thrown)
        if bonus is None:
            result.written_total = result.written_total if total else thrown + result.applied
            return
        is_bare = written.total_apart and not written.addends
        if subtotal and subtotal.value not in (first + bonus, first if is_bare else None):
            self._fault("bad-sum", subtotal.span, subtotal.value, first + bonus)
        elif total and total.value not in (thrown + bonus, self._ask.bounded(natural + bonus)):
            self._miscounted(total, natural, bonus, rerolled and natural == thrown)
        is_doubled = rerolled and natural == thrown and due and bonus == 2 * due
        if is_doubled and total and due and not result.faults and len(written.addends) > 1:
            self._miscounted(total, natural, due, is_reroll=True)
        elif due is not None and bonus != due and not (is_right and result.faults):
            self._wrong_bonus(_span_of_bonus(written, self._roll), bonus, due)
        if total is None:
            result.written_total = thrown + bonus

    def _stated_bonus(self, written: Sum, first: int, thrown: int) -> int | None:
        """The bonus that the player used, whether he wrote it or his totals imply it."""
        result = self._result
        if written.addends:
            return sum([addend.value for addend in written.addends])
        if written.total and not self._ask.kind.bonus:
            return 0
        if written.subtotal and not (written.total_apart and written.subtotal.value == first):
            result.written_bonus = written.subtotal.value - first
        elif written.total and (len(written.throws) == 1 or self._due is None):
            result.written_bonus = written.total.value - thrown
        elif written.total:
            return self._due
        elif self._roll.origin != "typed" and self._due is None:
            # The code has no room for a bonus, and nothing else gives one.
            result.written_bonus = 0
        return result.written_bonus

    def _from_total(self, total: Number, bonus_span: Span) -> None:
        """Works the dice out backwards, to see whether any could give this total."""
        ask, result, due = self._ask, self._result, self._due
        if due is None or total.value in (ask.kind.at_least, ask.kind.at_most):
            result.total = total.value
            return
        bonus = due if result.written_bonus is None else result.written_bonus
        if bonus != due:
            self._wrong_bonus(bonus_span, bonus, due)
        rest, throws = total.value - bonus, result.throws
        if ask.dice > 1 or ask.kind.keep:
            ends = (ask.kind.lowest, ask.sides)
            lowest, highest = sorted(ask.value((face,) * ask.dice) for face in ends)
            if lowest <= rest and (rest <= highest or ask.kind.again):
                result.total = rest + due
            else:
                self._impossible_total(total, bonus)
            return
        throws += _faces_that_give(ask, rest)
        if not throws:
            self._impossible_total(total, bonus)
        elif ask.again(throws[-1], len(throws) - 1):
            self._owe_reroll(total.span, total.value - bonus)
        else:
            result.total = total.value - bonus + due

    def _impossible_total(self, total: Number, bonus: int) -> None:
        ask = self._ask
        lowest, highest = (
            ask.rolled(ask.complete(draw, most_rerolls=2), bonus).total
            for draw in (lambda _: 1, lambda sides: sides)
        )
        fault = self._fault("impossible-roll", total.span, total.value, f"{lowest}–{highest}")
        fault.on_history = reads_history(ask)

    def _owe_reroll(self, span: Span, natural: int) -> None:
        ask, so_far = self._ask, natural + self._result.applied
        expected = f"{so_far + ask.dice * ask.kind.lowest}–{so_far + ask.dice * ask.sides}"
        self._fault("crit-missed", span, self._result.written_total, expected)

    def _refuse_reroll(self, written: Sum, span: Span, last: tuple[int, ...]) -> None:
        result = self._result
        if written.total is None and any(throw.total for throw in self._roll.throws[1:]):
            # The second throw has a sum of its own and is added to nothing: it is a second try.
            result.written_total = result.total
        if result.written_total == result.total:
            self._fault("extra-roll", span)
        else:
            message = "reroll_too_many" if len(result.throws) > 1 else "crit-unearned"
            self._fault(
                "crit-unearned", span, result.written_total, result.total, message, sum(last)
            )

    def _miscounted(self, total: Number, natural: int, bonus: int, is_reroll: bool) -> None:
        code = "crit-miscounted" if is_reroll else "bad-sum"
        fault = self._fault(code, total.span, total.value, natural + bonus)
        if is_reroll and total.value == natural + 2 * bonus:
            fault.cause = Message("referee.bonus_twice")
        elif total.value == natural:
            fault.cause = Message("referee.bonus_left_out")

    def _wrong_bonus(self, span: Span, bonus: int, due: int) -> None:
        ask, excess = self._ask, bonus - due
        fault = self._fault("wrong-bonus", span, f"{bonus:+}", f"{due:+}")
        addends = [addend.value for addend in self._roll.throws[0].addends]
        blame(ask, self._result.bonus, excess, addends).lay_on(fault)
        fault.on_history = reads_history(ask)

    def _fault(
        self,
        code: str,
        span: Span,
        written: object = None,
        expected: object = None,
        message: str | None = None,
        face: int | None = None,
    ) -> Fault:
        kind = self._ask.kind
        fault = Fault(
            code,
            Message(
                f"referee.{message or code}",
                fighter=self._roll.fighter,
                roll=which_roll(self._ask),
                written=written,
                expected=expected,
                face=face,
            ),
            span,
            self._roll.fighter,
            rule=kind.again.rule if kind.again and code.startswith("crit") else kind.rule,
            written=None if written is None else str(written),
            expected=None if expected is None else str(expected),
        )
        self._result.faults.append(fault)
        return fault


def _faces_that_give(ask: Ask, natural: int) -> list[tuple[int, ...]]:
    """Throws of one die that come to this: a finished roll if there is one, else what there is."""
    throws: list[tuple[int, ...]] = []
    while natural >= ask.kind.lowest:
        fits = natural <= ask.sides
        if fits and not ask.again((natural,), len(throws)):
            return [*throws, (natural,)]
        lower = range(min(natural - 1, ask.sides), max(ask.kind.lowest - 1, 0), -1)
        face = next((face for face in lower if ask.again((face,), len(throws))), None)
        if face is None:
            return [*throws, (natural,)] if fits else []
        throws.append((face,))
        natural -= face
    return []


def _span_of_bonus(written: Sum, roll: WrittenRoll) -> Span:
    if written.addends:
        return written.addends[0].span.join(written.addends[-1].span)
    number = written.subtotal or written.total
    return number.span if number else roll.span
