"""A fight while it is being read: what has been written down, and where the reader stands."""

from dataclasses import dataclass, field
from typing import Literal

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.record import Addend, Dice, Entry, Hint, Number, Remark, Roll, Throw
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence
from fightcheck.messages import Message
from fightcheck.rules.model import Scalar, System
from fightcheck.span import Span

_ROLLS_A_ROUND = 4
Origin = Literal["typed", "button", "assumed", "forged", "hidden"]


@dataclass(slots=True)
class OpenThrow:
    """`promised` is the bonus named with the dice («1d10+3»), which stands if no other is."""

    faces: list[Number] = field(default_factory=list)
    addends: list[Addend] = field(default_factory=list)
    total: Number | None = None
    dice: Dice | None = None
    promised: tuple[Addend, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not self.faces and self.total is None

    @property
    def is_plain_sum(self) -> bool:
        """Whether the total is just that of the dice, with no bonus in it."""
        return self.total is not None and self.total.value == sum(n.value for n in self.faces)

    @property
    def adds_up(self) -> bool:
        numbers = [n.value for n in self.faces] + [addend.value for addend in self.addends]
        return self.total is not None and self.total.value == sum(numbers)

    def closed(self) -> Throw:
        return Throw(tuple(self.faces), tuple(self.addends) or self.promised, self.total, self.dice)


@dataclass(slots=True, eq=False)
class OpenRoll:
    """A roll that later words may still add to. `in_table` when it is a table's cell."""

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
    is_check: bool = False

    @property
    def is_blank(self) -> bool:
        """Announced, with no number yet."""
        return self.throws[0].is_empty and self.origin in ("typed", "button")

    @property
    def totals(self) -> list[int]:
        written = (self.total, *(throw.total for throw in self.throws))
        return [total.value for total in written if total]

    def closed(self) -> Roll:
        first = self.throws[0]
        is_bare = first.promised and first.faces and not first.addends
        if is_bare and self.origin == "button" and first.is_plain_sum:
            first.total = None
        throws = tuple([throw.closed() for throw in self.throws if not throw.is_empty])
        if self.origin in ("forged", "hidden"):
            throws = (Throw(dice=self.throws[0].dice),)
        return Roll(
            *(self.span, self.round, self.fighter, self.kind, throws, self.turn),
            *(self.total, self.target, self.again, self.origin),
        )


@dataclass(slots=True)
class Draft:
    """`speaker` is the fighter who says «я»: the post's author, or the name that heads the line.
    `subject` is the fighter last spoken of, who makes a roll that names nobody."""

    system: System
    roster: Roster
    sentence: Sentence
    entries: list[Entry | OpenRoll] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    terms: dict[str, Scalar] = field(default_factory=dict)
    last_rolls: dict[str, OpenRoll] = field(default_factory=dict)
    allied: set[str] = field(default_factory=set)
    """Fighters whose words show that they have allies."""
    guests: set[str] = field(default_factory=set)
    """Authors whom the line-up does not name: a game master, an onlooker, a nickname."""
    authorless: set[str] = field(default_factory=set)
    """Fighters on a forum page who write no post, so that someone else rolls for them."""
    departed: set[str] = field(default_factory=set)
    proxies: dict[str, str] = field(default_factory=dict)
    """For whom an author last rolled, where it was not for himself."""
    round: int | None = None
    turn: int = 0
    speaker: str | None = None
    narrator: str | None = None
    """Who says «я» throughout a text that has no authors."""
    subject: str | None = None
    in_table: bool = False
    asked: tuple[str | None, str] | None = None
    """Who last asked about which action."""
    previous: Reading | None = None
    """The sentence before, whose subject «она» may stand for."""
    hints: list[Hint] = field(default_factory=list)
    endings: list[Hint] = field(default_factory=list)
    """Hints at the end of the fight since the last roll: «Поль падает»."""
    story: list[Reading] = field(default_factory=list)
    """Where there are more than two fighters, the sentences that name one and hold no roll."""
    rolls_made: int = 0

    def span(self, first: Token, last: Token | None = None) -> Span:
        line = self.sentence.line
        if len(line.anchors) > 1:
            return line.span(first.start, (last or first).end)
        offset = line.anchors[0][1]
        return Span(offset + first.start, offset + (last or first).end)

    def number(self, token: Token) -> Number:
        return Number(token.value, self.span(token))

    def fighter(self, token: Token) -> str | None:
        """Whom a name or a pronoun stands for."""
        if token.type == "NAME":
            return token.key
        if token.type == "YOU":
            return self._addressee()
        return self.speaker or self.narrator if token.type == "SELF" else self.subject

    def _addressee(self) -> str | None:
        """The speaker's foe or, where no fighter speaks, the one whom the sentence names."""
        mentions, words = self.roster.mentions(self.sentence.words), self.sentence.words
        for one in mentions:
            if [w.type for w in words[one.at + one.length :][:2]] == ["COMMA", "YOU"]:
                return one.fighter
        if self.speaker is None or self.is_guest:
            named = {one.fighter for one in mentions}
            return named.pop() if len(named) == 1 else None
        foes = self.roster.foes(self.speaker)
        foes = [foe for foe in foes if foe in self.last_rolls] if foes[1:] else foes
        return foes[0] if len(foes) == 1 else None

    @property
    def is_guest(self) -> bool:
        """Whether the words at hand are those of someone who is not fighting."""
        return self.sentence.author is not None and self.speaker in (None, *self.guests)

    @property
    def writes_faces(self) -> bool:
        """Whether the fighters write their rolls out, so that a bare number is hardly one."""
        rolls = self.last_rolls.values()
        return len(rolls) > 1 and all(roll.throws[0].faces for roll in rolls)

    def enter_round(self, number: int | None) -> None:
        if number is not None and number > limits.ROUNDS:
            raise InputError("log.too-many-rounds", limit=limits.ROUNDS)
        self.round = number
        self.turn += self.sentence.author is None

    def add_roll(self, roll: OpenRoll) -> None:
        """Refuses a fight that is too long as soon as that shows, marked rounds or not."""
        self.entries.append(roll)
        self.rolls_made += 1
        self.endings.clear()
        if self.rolls_made > _ROLLS_A_ROUND * limits.ROUNDS * len(self.roster):
            raise InputError("log.too-many-rounds", limit=limits.ROUNDS)

    def remark(self, code: str, key: str, span: Span, fighter: str | None = None) -> None:
        if not self.remarks or (self.remarks[-1].code, self.remarks[-1].span) != (code, span):
            self.remarks.append(Remark(code, Message(f"log.{key}"), span, fighter))

    def unread(self, key: str = "unread") -> None:
        self.remark("unread", key, self.sentence.span())

    def dice_of(self, kind: str | None) -> tuple[int, int]:
        """The count and sides of a roll's dice, as far as the spec fixes them."""
        count, sides = min(self.system.dice, default=(1, 0))
        if kind is not None:
            roll = self.system.rolls[kind]
            count = int(roll.dice.source) if roll.dice.source.isdigit() else 1
            sides = int(roll.sides.source) if roll.sides.source.isdigit() else sides
        return count, sides
