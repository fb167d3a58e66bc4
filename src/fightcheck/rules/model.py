"""A combat system as the program holds it: a checked spec with its expressions compiled.

docs/spec-reference.md describes each field. `words` are what players write for a thing.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from fightcheck.messages import Text

Scalar = int | bool | str
Sheet = Mapping[str, Scalar]
Words = tuple[str, ...]
Outcome = Literal["hit", "miss", "dodge"]

QUEUE = "turn_queue"
"""With `turns`, the hidden counter of each fighter's place in the queue. The lowest attacks."""
ATTACKING = "attacking"
"""With `turns`, the hidden counter that is 1 for the fighter whose turn it is."""


class Expression(NamedTuple):
    """`run` takes the `Actor` for whom it is asked. `reads` has every name that it depends on,
    through named values too, and `reads_of_others` those that it reads of other fighters."""

    run: Callable[[Any], Any]
    source: str
    reads: frozenset[str]
    reads_of_others: frozenset[str]


class Rule(NamedTuple):
    id: str
    text: Text
    source: str


class Ruling(NamedTuple):
    """A gap in the rulebook and its readings, of which the first is the default."""

    id: str
    question: Text
    readings: Mapping[str, Text]
    rule: str | None

    @property
    def default(self) -> str:
        return next(iter(self.readings))


class Option(NamedTuple):
    id: int | str
    label: Text
    words: Words
    traits: Mapping[str, Scalar]


class Attribute(NamedTuple):
    """A line of a fighter's sheet, or a term of the whole fight."""

    id: str
    label: Text
    type: Literal["choice", "number", "flag"]
    options: Mapping[int | str, Option]
    words: Words = ()
    words_against: Words = ()
    default: Scalar | None = None
    minimum: int | None = None
    names: bool = False
    """A fighter whose name is one of the options has that option."""
    titles: tuple[int | str, ...] = ()
    """The options that nobody is called by chance, as a cat may be called Ястреб."""
    signed: str | None = None
    """The trait that a signed number after the words gives: «сила +3» against «сила 4»."""
    one_of: Expression | None = None
    infer: bool = False
    trait_labels: Mapping[str, Text] = MappingProxyType({})


class Row(NamedTuple):
    low: int | None
    high: int | None
    value: Scalar

    def holds(self, key: int) -> bool:
        return (self.low is None or self.low <= key) and (self.high is None or key <= self.high)


class Table(NamedTuple):
    id: str
    label: Text
    rule: str | None
    rows: tuple[Row, ...]
    overlaps: tuple[int, ...]


class Counter(NamedTuple):
    id: str
    label: Text
    shared: bool
    """One value for the whole side."""
    start: Expression
    hidden: bool
    lasts_round: bool
    words: Words
    loss_words: Words
    """Words for what lowers it: «2 урона» takes 2 from hit points."""
    says: Mapping[str, Text] = MappingProxyType({})
    """How a report tells of a `gain`, a `loss` and what is `held`: templates of `{amount}`."""


class Result(NamedTuple):
    """What players may say of a round, as «атака прошла». A hidden counter of its id counts it."""

    id: str
    label: Text
    words: Words


class Slip(NamedTuple):
    """A known way of getting a bonus term wrong, and what the term then comes to."""

    gives: Expression
    text: Text


class BonusTerm(NamedTuple):
    rule: str | None
    label: Text
    add: Expression
    when: Expression | None
    words: Words
    slips: tuple[Slip, ...]


class Again(NamedTuple):
    """When a roll is thrown again and added to itself."""

    rule: str | None
    when: Expression
    words: Words


class RollKind(NamedTuple):
    id: str
    label: Text
    rule: str | None
    words: Words
    dice: Expression
    sides: Expression
    any_sides: bool
    keep: Expression | None
    at_least: int | None
    at_most: int | None
    bonus: tuple[BonusTerm, ...]
    again: Again | None
    lowest: int = 1
    """The least face, as `sides` is the highest."""
    bonus_reads_dice: bool = False
    """Its bonus depends on how its own dice fall."""


class Effect(NamedTuple):
    """Sets a counter, or adds to it, for the fighter or his foe."""

    counter: str
    of_foe: bool
    adds: bool
    value: Expression


class Notice(NamedTuple):
    """Something that a rule tells the moderator. `{…}` in the text is one of `values`."""

    code: str
    rule: str | None
    when: Expression | None
    text: Text
    values: Mapping[str, Expression]
    sets: Mapping[str, str] = MappingProxyType({})
    """For a sheet update: each line that it changes, and which of `values` the line takes."""


class Step(NamedTuple):
    """What each fighter (or side) does in turn, in the order of these fields."""

    rule: str | None
    each: Literal["fighter", "side", "fallen", "first", "attacker", "defender"]
    when: Expression | None
    roll: tuple[str, ...]
    void: tuple[str, ...]
    let: Mapping[str, Expression]
    effects: tuple[Effect, ...]
    notice: Notice | None
    replay: bool
    do: tuple["Step", ...]
    says: tuple[Notice, ...] = ()
    """Its links in the chain of rules that explains an outcome."""
    otherwise_says: tuple[Notice, ...] = ()
    """The links for when it is skipped."""
    chooses: bool = False
    """The fighter makes just one of `roll`, as he likes."""


def nested(steps: Iterable[Step]) -> Iterator[Step]:
    """These steps, and all that are inside them."""
    for step in steps:
        yield step
        yield from nested(step.do)


class Action(NamedTuple):
    """What a player may declare: for his coming `roll`, `after` this round's rolls, or as an
    `answer` to what the last ones did to him."""

    id: str
    label: Text
    rule: str | None
    words: Words
    timing: Literal["roll", "after", "answer"]
    refuse: tuple[Notice, ...]
    do: tuple[Step, ...]


class End(NamedTuple):
    rule: str | None
    when: Expression
    result: Literal["wins", "loses", "draw"]


class Pause(NamedTuple):
    rule: str | None
    days: int


@dataclass(frozen=True, eq=False, repr=False)
class System:
    """A combat system, compiled from its spec."""

    id: str
    extends: str | None
    title: Text
    rules: Mapping[str, Rule]
    rulings: Mapping[str, Ruling]
    attributes: Mapping[str, Attribute]
    terms: Mapping[str, Attribute]
    tables: Mapping[str, Table]
    values: Mapping[str, Expression]
    counters: Mapping[str, Counter]
    score: str | None
    """The counter that «выигрывает раунд», «ничья» and «счёт 2:1» speak of."""
    rolls: Mapping[str, RollKind]
    actions: Mapping[str, Action]
    opening: tuple[Step, ...]
    round: tuple[Step, ...]
    aftermath: tuple[Step, ...]
    ends: tuple[End, ...]
    notices: tuple[Notice, ...]
    sheet_updates: tuple[Notice, ...]
    modifiers: str | None
    """The rule that lets a stated modifier stand even when no game master is named."""
    pause: Pause | None
    dice: frozenset[tuple[int, int]]
    """The count and sides of each roll whose dice are constants."""
    master: Words = ()
    """What the forum calls its game master."""
    outcomes: Mapping[Outcome, Words] = field(default_factory=dict)
    """Words that name no counter: the striker's `hit` or `miss`, and the struck one's `dodge`."""
    results: Mapping[str, Result] = field(default_factory=dict)
    turns: str | None = None
    """Who starts, if a round is one fighter's turn: `any`, `line_up`, or the id of a roll."""
    needs: frozenset[str] = frozenset()
    """The attributes and terms without which a rule that reads them cannot be played."""
