"""A fight while it is being read: what has been written down, and where the reader stands."""

from dataclasses import dataclass, field
from functools import lru_cache

from fightcheck import limits
from fightcheck.errors import InputError
from fightcheck.log.ledger import Ledger
from fightcheck.log.record import Declaration, Entry, Guess, Hint, Number, Remark, Role, Victory
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence
from fightcheck.messages import Message
from fightcheck.rules.model import Scalar, System
from fightcheck.span import Span
from fightcheck.thread.model import Line

_ROLLS_A_ROUND = 4


@dataclass(slots=True)
class Notes:
    """What the readers of a fight's sentences share and add to."""

    system: System
    roster: Roster

    sentence: Sentence
    statement: Statement
    is_story: bool = False
    in_table: bool = False
    by_master: bool = False
    """The post is the game master's."""
    round: int | None = None
    dated: int | None = None
    """The round that the sentence speaks of: «Тень взяла второй раунд»."""
    steps_are_rounds: bool = True
    """«1) … 2) …» number rounds, and not fighters or lines."""
    turn: int = 0
    speaker: str | None = None
    """Who says «я»: the post's author, or the name that heads the line."""
    labelled: Line | None = None
    """The last line with a name for a label. If it has two, neither is its speaker."""
    narrator: str | None = None
    """Who says «я» throughout a text that has no authors."""
    subject: str | None = None
    """The fighter last spoken of, who makes a roll that names nobody."""
    poster: str | None = None
    """The fighter who wrote this post, or whose name alone heads these lines."""
    described: str | None = None
    """The fighter whose sheet is being given, so that an item which names nobody is his."""
    sheet_line: Line | None = None
    """The last line that gave a part of a sheet."""
    spoken_of: list[str] = field(default_factory=list)
    """Whom the sentence's last claim was about."""
    claimed_to: int = 0
    """Where in the sentence that claim ended."""
    last_named: str | None = None
    """The subject of the sentence before, whom «она» may stand for."""
    slip: Line | None = None
    """The last line that owns to a slip: «ой, опечатка»."""
    asked: tuple[str | None, str] | None = None
    """Who last asked about which action."""

    ledger: Ledger = field(default_factory=Ledger)
    entries: list[Entry | OpenRoll] = field(default_factory=list)
    rolls: list[OpenRoll] = field(default_factory=list)
    last_rolls: dict[str, OpenRoll] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    endings: list[Hint] = field(default_factory=list)
    """Story that hints at the end of the fight, since the last roll: «Поль падает»."""
    guesses: list[Guess] = field(default_factory=list)
    unexplained: list[Span] = field(default_factory=list)
    """The modifiers that give neither a reason nor a roll."""
    refusals: list[Declaration] = field(default_factory=list)
    tellings: list[Span] = field(default_factory=list)
    terms: dict[str, Scalar] = field(default_factory=dict)

    allied: set[str] = field(default_factory=set)
    """Fighters whose words show that they have allies."""
    guests: set[str] = field(default_factory=set)
    """Authors whom the line-up does not name: a game master, an onlooker, a nickname."""
    authorless: set[str] = field(default_factory=set)
    """Fighters on a forum page who write no post, so that someone else rolls for them."""
    mastered: set[str] = field(default_factory=set)
    """Fighters for whom a game master rolls."""
    departed: set[str] = field(default_factory=set)
    mentions: list[tuple[Sentence, Statement]] = field(default_factory=list)
    """Where there are more than two fighters, the sentences that name one and hold no roll."""

    def span(self, first: Token, last: Token | None = None) -> Span:
        line = self.sentence.line
        if len(line.anchors) > 1:
            return line.span(first.start, (last or first).end)
        offset = line.anchors[0][1]
        return Span(offset + first.start, offset + (last or first).end)

    def span_of(self, phrase: Phrase) -> Span:
        return self.span(phrase.tokens[0], phrase.tokens[-1])

    def number(self, token: Token) -> Number:
        return Number(token.value, self.span(token))

    def account(self, phrase: Phrase, role: Role, sure: bool = True) -> None:
        self.ledger.enter(self.span_of(phrase), role, phrase.rule, sure)

    def ignore(self, phrase: Phrase, reason: str) -> None:
        self.ledger.enter(self.span_of(phrase), "ignored", reason)

    def remark(self, code: str, key: str, span: Span, fighter: str | None = None) -> None:
        if not self.remarks or (self.remarks[-1].code, self.remarks[-1].span) != (code, span):
            self.remarks.append(Remark(code, Message(f"log.{key}"), span, fighter))

    def doubt(self, key: str = "unread") -> None:
        """Gives up on the sentence, and says why."""
        self.remark("unread", key, self.sentence.span())
        self.ledger.enter(self.sentence.span(), "doubt", key)

    @property
    def roll_at_hand(self) -> OpenRoll | None:
        """The last roll, if it stands in this post or, where there are no posts, on this line."""
        return self.rolls[-1] if self.rolls and self.rolls[-1].turn == self.turn else None

    @property
    def is_won(self) -> bool:
        """Whether a winner was named since the last roll, so that words may be about any round."""
        for entry in reversed(self.entries):
            if isinstance(entry, (OpenRoll, Victory)):
                return isinstance(entry, Victory)
        return False

    @property
    def is_guest(self) -> bool:
        """Whether the words at hand are those of someone who is not fighting."""
        return self.sentence.author is not None and self.speaker in (None, *self.guests)

    @property
    def is_signed(self) -> bool:
        """Whether the words at hand have an author, or a name for their line's label."""
        return self.sentence.author is not None or self.labelled is self.sentence.line

    @property
    def writes_sums(self) -> bool:
        """Whether the fighters write their rolls out, so that a bare number is hardly one."""
        for roll in self.last_rolls.values():
            if not roll.is_written_out:
                return False
        return len(self.last_rolls) > 1

    def foes(self, name: str) -> list[str]:
        """Those on another side or, while sides are not known, the others who roll."""
        side = self.roster.fighters[name].side
        others = [fighter for fighter in self.roster if fighter.name != name]
        placed = [f.name for f in others if side is not None and f.side not in (None, side)]
        rolling = [fighter.name for fighter in others if fighter.name in self.last_rolls]
        return placed or rolling or [fighter.name for fighter in others]

    def only_foe(self, name: str | None) -> str | None:
        foes = self.foes(name) if name else []
        return foes[0] if len(foes) == 1 else None

    def enter_round(self, number: int | None) -> None:
        if number is not None and number > limits.ROUNDS:
            raise InputError("log.too-many-rounds", limit=limits.ROUNDS)
        self.round = self.dated = number
        self.turn += self.sentence.author is None

    def add_roll(self, roll: OpenRoll) -> None:
        """Refuses a fight that is too long as soon as that shows, marked rounds or not."""
        self.entries.append(roll)
        self.rolls.append(roll)
        self.last_rolls[roll.fighter] = roll
        self.endings.clear()
        self.described = None
        if self.by_master or self.is_guest or self.statement.has("MASTER"):
            self.mastered.add(roll.fighter)
        if len(self.rolls) > _ROLLS_A_ROUND * limits.ROUNDS * max(1, len(self.roster)):
            raise InputError("log.too-many-rounds", limit=limits.ROUNDS)

    def dice_of(self, kind: str | None) -> tuple[int, int]:
        """The count and sides of a roll's dice, as far as the spec fixes them."""
        return _dice_of(self.system, kind)


@lru_cache(maxsize=256)
def _dice_of(system: System, kind: str | None) -> tuple[int, int]:
    count, sides = min(system.dice, default=(1, 0))
    if kind is not None:
        roll = system.rolls[kind]
        count = int(roll.dice.source) if roll.dice.source.isdigit() else 1
        sides = int(roll.sides.source) if roll.sides.source.isdigit() else sides
    return count, sides
