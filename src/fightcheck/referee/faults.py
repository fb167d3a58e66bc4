"""A single slip or doubt, before those with one cause are put together as a finding."""

from dataclasses import dataclass

from fightcheck.engine import Ask
from fightcheck.log.record import Remark
from fightcheck.messages import Message, Text, catalogue
from fightcheck.span import Span
from fightcheck.verdict import SEVERITIES, Question

Phrase = Message | Text | str


@dataclass(slots=True)
class Fault:
    """A finding before it is put into the reader's language."""

    code: str
    message: Phrase
    span: Span | None = None
    fighter: str | None = None
    round: int | None = None
    rule: str | None = None
    written: Phrase | None = None
    expected: Phrase | None = None
    working: Phrase | None = None
    cause: Message | Text | None = None
    effect: Phrase | None = None
    question: Question | None = None
    slip: frozenset[object] = frozenset()
    """Marks of its cause: a fighter's faults of one code that share one, or have none, are one."""
    mattered: bool = False
    """The fight went another way because of it, or may have."""
    on_history: bool = False
    """It holds only if the earlier rounds were as they have been understood."""
    doubtful: bool = False
    """It rests on something uncertain, so it is no error."""
    also_rules: tuple[str, ...] = ()
    advice: Phrase | None = None
    for_players: str | None = None
    """The key of a message for the forum reply, of its `{fighter}`, `{words}` and `{text}`."""


def of_remark(remark: Remark) -> Fault:
    question = None
    if remark.alias:
        question = Question("alias", remark.alias[0], remark.alias[1:])
    elif remark.code == "code-assumed":
        question = Question("dice_codes")
    key = remark.code if remark.code in catalogue("players") else "unread"
    return Fault(
        remark.code,
        remark.message,
        remark.span,
        remark.fighter,
        question=question,
        slip=frozenset([remark.message.say("en")]),
        for_players=f"players.{key}" if SEVERITIES[remark.code] == "doubt" else None,
    )


def which_roll(ask: Ask) -> Phrase:
    """« (Атака)», or nothing for a roll that players do not name."""
    return Message("referee.which_roll", roll=ask.kind.label) if ask.kind.words else ""
