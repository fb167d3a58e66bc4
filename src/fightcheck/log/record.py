"""A fight as the players wrote it down. Nothing here has been judged yet.

Fighters are named by `Entrant.name`; rolls, counters, actions and attributes by their ids in the
spec. Every entry has the `round` that the thread itself gives it, or None where it gives none:
dealing such entries into rounds takes the rules, so it is the referee's job.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from fightcheck.messages import Message
from fightcheck.rules.model import Sheet, System
from fightcheck.span import Span

NOBODY = ""
"""The `fighter` of a roll that names nobody, and so is that of whoever owes it."""
Origin = Literal["typed", "button", "assumed", "forged", "hidden"]
Role = Literal["roll", "claim", "declaration", "line-up", "round", "ignored", "doubt"]


class Number(NamedTuple):
    value: int
    span: Span


class Dice(NamedTuple):
    """The dice said to be thrown: «1d10», «2 куба с 20 гранями»."""

    count_: int
    sides: int
    span: Span


class Addend(NamedTuple):
    """A signed number added to a face. `named` when words say it is a bonus («+3 Сила»).

    An unnamed one may be a further die or a re-roll («10+4+3=17»); the referee tells which.
    """

    value: int
    span: Span
    named: bool = False


class Throw(NamedTuple):
    """One throw of the dice, with whatever is written of it. A bare number is a `total`."""

    faces: tuple[Number, ...] = ()
    addends: tuple[Addend, ...] = ()
    total: Number | None = None
    dice: Dice | None = None


class WrittenRoll(NamedTuple):
    """A fighter's roll: a throw, then the re-rolls written as part of it.

    The total of a re-roll's throw may be its own sum or that of the whole roll.
    """

    span: Span
    round: int | None
    fighter: str
    kind: str | None
    throws: tuple[Throw, ...]
    turn: int
    """Equal for rolls made together: in one post or, where there are no posts, on one line."""
    total: Number | None = None
    """A final total stated apart from the throws («итоговый результат 20»)."""
    target: str | None = None
    again: bool = False
    """The players call it a re-roll of this fighter's previous roll."""
    origin: Origin = "typed"
    """`button`: the forum threw it. `assumed`: decoded by a scheme that is not confirmed.
    `forged`: a bad code, with no faces. `hidden`: a roll that was made but cannot be read."""


class Declaration(NamedTuple):
    """An action of the spec, declared and not negated. `amount` is None for «все» or no number."""

    span: Span
    round: int | None
    fighter: str
    action: str
    turn: int
    amount: int | None = None


class Presence(NamedTuple):
    """A fighter joins the fight, or leaves it."""

    span: Span
    round: int | None
    fighter: str
    present: bool


class Modifier(NamedTuple):
    """A bonus or penalty with a reason that the spec has no words for («−2 за дождь»).

    No `fighter` means everyone, no `kinds` every roll. It lasts for the `roll` that its span lies
    in, for one `round`, for the rest of the `fight`, or the thread leaves that `unsaid`.
    """

    span: Span
    round: int | None
    fighter: str | None
    kinds: tuple[str, ...]
    amount: int
    reason: str
    lasts: Literal["roll", "round", "fight", "unsaid"]
    by_master: bool


class Change(NamedTuple):
    """The claim that this round moved one of `counters` by `amount` (None: by anything but 0).

    «Тень выигрывает раунд» is the spec's score by None; «ничья» is the score by 0 for no
    `fighter`, which means for everyone; «Поль ранен» lists every kind of wound. «У Поля среднее»
    is `maybe_held`: it may only recall what he already has.
    """

    span: Span
    round: int | None
    fighter: str | None
    counters: tuple[str, ...]
    amount: int | None
    maybe_held: bool = False


class StatedValues(NamedTuple):
    """The claim that a counter stands at these values.

    A bare «2:1» names no fighters; «2:1 в пользу Тени» names Тень for the 2 only.
    """

    span: Span
    round: int | None
    counter: str
    values: tuple[tuple[str | None, int], ...]


class Victory(NamedTuple):
    """The claim that the fight is over and these fighters won it (or nobody did).

    `maybe_round` when the words («Тень победила») could be about the last round alone.
    """

    span: Span
    round: int | None
    winners: tuple[str, ...]
    maybe_round: bool = False


class Defeat(NamedTuple):
    """The claim that a fighter is out of the fight."""

    span: Span
    round: int | None
    fighter: str


RoundClaim = Change | StatedValues
EndClaim = Victory | Defeat
Claim = RoundClaim | EndClaim
Entry = WrittenRoll | Declaration | Presence | Modifier | Claim


class Hint(NamedTuple):
    """Words that may be a claim or a declaration in any of these `senses`, or may be story.

    A claim that holds in no sense is a doubt. A declaration counts if the rolls go on as though it
    was made, and otherwise is a doubt only if it is `plain`.
    """

    span: Span
    senses: tuple[Claim | Declaration, ...]
    plain: bool = False


class Remark(NamedTuple):
    """Something that the reader could not read, or that a moderator should know of.

    `code` is a finding's code. `alias` suggests that the first name is the second's.
    """

    code: str
    message: Message
    span: Span
    fighter: str | None = None
    alias: tuple[str, str] | None = None


class Mark(NamedTuple):
    """What some words were read as. `rule` is the grammar's, or the reason for ignoring them."""

    span: Span
    role: Role
    rule: str
    sure: bool = True


class Guess(NamedTuple):
    """Something that the reader took in one way of several, and the `doubt` that asks about it.

    The entries at `spans` rest on it. `rivals` are the same fight with the other choices made.
    """

    doubt: Remark
    spans: tuple[Span, ...]
    rivals: tuple["Record", ...] = ()


class Entrant(NamedTuple):
    """A fighter, named in the nominative. Sides count from 0, in the order of the line-up."""

    name: str
    side: int
    span: Span
    sheet: Sheet
    """From the profile, else the thread's header, else a name that is itself a rank."""
    bonuses: Mapping[str | None, Number]
    """Bonuses that the header states, by roll; under None when it names no roll."""
    overruled: Sheet
    """Lines of the thread's header that the profile gives otherwise."""
    by_name: Sheet
    """Lines of `sheet` that are guesses: only his name gives them, or words amid a story."""
    is_from_story: bool = False
    """Whether those lines were picked out of a story."""


class Record(NamedTuple):
    """All that the thread says of one fight."""

    system: System
    span: Span
    entrants: tuple[Entrant, ...]
    entries: tuple[Entry, ...]
    """In the order of the paste. A score column with no posts gives rolls with rounds."""
    terms: Sheet
    """What the players agreed on: values of the spec's `terms`."""
    column: tuple[WrittenRoll, ...] = ()
    """A score column that stands beside the rolls which it copies."""
    times: tuple[tuple[datetime, Span], ...] = ()
    """When each post of the fight was made."""
    remarks: tuple[Remark, ...] = ()
    hints: tuple[Hint, ...] = ()
    guesses: tuple[Guess, ...] = ()
    marks: tuple[Mark, ...] = ()
    """How its words were read."""
    tellings: tuple[Span, ...] = ()
    """Sentences of story that speak of a blow or a result."""
    refusals: tuple[Declaration, ...] = ()
    """Actions that a fighter says he does not take."""

    @property
    def rolls(self) -> list[WrittenRoll]:
        return [entry for entry in self.entries if isinstance(entry, WrittenRoll)]


class ReadLine(NamedTuple):
    """A line of a post, and how it was read."""

    span: Span
    text: str
    kind: Literal["machine", "technical", "story"]
    marks: tuple[Mark, ...]


class Log(NamedTuple):
    """The fights of a paste, and the remarks that belong to none of them."""

    records: tuple[Record, ...]
    remarks: tuple[Remark, ...]
