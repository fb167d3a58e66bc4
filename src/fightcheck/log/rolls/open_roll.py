"""A roll that later words may still add to."""

from dataclasses import dataclass, field, replace

from fightcheck.log.record import Addend, Dice, Number, Origin, Throw, WrittenRoll
from fightcheck.span import Span


@dataclass(slots=True)
class OpenThrow:
    """`promised` is the bonus named with the dice («1d10+3»), which stands if no other is."""

    faces: list[Number] = field(default_factory=list)
    addends: list[Addend] = field(default_factory=list)
    total: Number | None = None
    dice: Dice | None = None
    promised: tuple[Addend, ...] = ()

    @property
    def sum(self) -> int:
        return sum(number.value for number in (*self.faces, *(self.addends or self.promised)))

    @property
    def adds_up(self) -> bool:
        return self.total is not None and self.total.value == self.sum

    @property
    def shown(self) -> list[Number]:
        """Its faces or, while it has none, the total that may turn out to be one."""
        return self.faces or ([self.total] if self.total else [])

    @property
    def is_bare(self) -> bool:
        """Whether it is only a number, which may be a total or a face."""
        return self.total is not None and not (self.faces or self.addends or self.promised)

    def take_total_for_face(self) -> None:
        if self.total and not self.faces:
            self.faces, self.total = [self.total], None

    def closed(self) -> Throw:
        return Throw(tuple(self.faces), tuple(self.addends) or self.promised, self.total, self.dice)


@dataclass(slots=True, eq=False)
class OpenRoll:
    """`in_table` when it is a table's cell."""

    span: Span
    round: int | None
    fighter: str
    kind: str | None
    turn: int
    throws: list[OpenThrow]
    total: Number | None = None
    target: str | None = None
    again: bool = False
    origin: Origin = "typed"
    in_table: bool = False
    line: int = 0
    """Where its line starts in the paste."""
    is_withdrawn: bool = False
    """Its own line goes on to correct it."""
    is_strained: bool = False
    """Its numbers stand in no usual order, or among unknown words, so only their sum can show that
    they were read rightly."""
    is_amended: bool = False
    """Later words have added to it."""

    @property
    def is_written_out(self) -> bool:
        return bool(self.throws[0].faces) or self.origin != "typed"

    @property
    def is_rerolled(self) -> bool:
        return self.again or len(self.throws) > 1

    @property
    def lacks_total(self) -> bool:
        """Whether no total is given yet, or only the sum of the dice that a button shows."""
        last = self.throws[-1]
        is_plain = last.adds_up and not last.addends and self.origin != "typed"
        return self.total is None and (last.total is None or is_plain)

    @property
    def numbers(self) -> set[int]:
        """All that a retelling of it may name."""
        found = {abs(self.total.value)} if self.total else set()
        for throw in self.throws:
            written = (*throw.faces, *throw.addends, *throw.promised, throw.total)
            found |= {abs(throw.sum), *(abs(number.value) for number in written if number)}
        faces = sum(face.value for throw in self.throws[1:] for face in throw.faces)
        return found | {abs(self.throws[0].sum + faces)}

    def reach(self, span: Span) -> None:
        self.span = self.span.join(span)

    @property
    def may_be_turned(self) -> bool:
        """Whether nothing but their order tells its face from its bonus."""
        throw = self.throws[0]
        is_sum = len(throw.faces) == 1 and bool(throw.addends) and not throw.dice
        return self.origin == "typed" and is_sum and throw.addends[0].value > 0

    def turned(self) -> "OpenRoll":
        """The same roll, if its first number is the bonus and its second the face."""
        (bonus,), (face, *rest) = self.throws[0].faces, self.throws[0].addends
        first = replace(self.throws[0], faces=[Number(*face[:2])], addends=[Addend(*bonus), *rest])
        return replace(self, throws=[first, *self.throws[1:]])

    def closed(self) -> WrittenRoll:
        throws, total = tuple([throw.closed() for throw in self.throws]), self.total
        if self.origin in ("forged", "hidden"):
            throws, total = (Throw(dice=self.throws[0].dice),), None
        return WrittenRoll(
            *(self.span, self.round, self.fighter, self.kind, throws, self.turn),
            *(total, self.target, self.again, self.origin),
        )
