"""Bonuses and penalties whose reason the spec has no words for: «−2 за дождь»."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.record import Modifier
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token

_LONGEST_RULING = 14
_LONGEST_REASON = 80


def note_roll_modifier(draft: Draft, roll: OpenRoll, addend: Part, amount: int) -> bool:
    """Takes in the label of a roll's addend, and tells whether it gives a reason of its own."""
    label = addend.tokens[1:]
    if any(token.meanings or token.type == "NAME" for token in label):
        if any("allies" in token.ids("label") for token in label):
            draft.allied.add(roll.fighter)
        return False
    reason = [token for token in label if token.type == "WORD"]
    if not reason or not (addend.find("FOR") or "(" in reason[0].lead):
        return False
    span, kinds = draft.span(addend.tokens[0], addend.tokens[-1]), (roll.kind,) if roll.kind else ()
    text, by_master = _text(draft, label, reason), draft.is_guest
    draft.entries.append(
        Modifier(span, roll.round, roll.fighter, kinds, amount, text, "roll", by_master)
    )
    return True


def note_stated_modifiers(draft: Draft, reading: Reading) -> None:
    """«ГМ: из-за дождя всем −2 к атаке». «+5 к репутации» is about no roll, and so is none."""
    reason = [token for token in reading.tokens if token.type == "WORD"]
    by_master = "MASTER" in reading.types or draft.is_guest
    if not 0 < len(reason) <= _LONGEST_RULING or reading.has("IF", "QUERY", "NOT"):
        return
    if _is_reminder(reading, by_master) or not _is_about_rolls(reading, by_master):
        return
    signed = [part for part in reading.parts if part.rule != "sum" and part.find("SIGNED")]
    if len(signed) > len(draft.system.rolls):
        return
    span, text, lasts = draft.sentence.span(), _text(draft, reading.tokens, reason), _lasts(reading)
    for part in signed:
        own = [token for token in part.tokens if token.type == "KIND" and len(signed) > 1]
        kinds = tuple(dict.fromkeys(id_ for t in own or reading.tokens for id_ in t.ids("kind")))
        amount = next(token.value for token in part.tokens if token.type == "SIGNED")
        draft.entries += [
            Modifier(span, draft.round, name, kinds, amount, text, lasts, by_master)
            for name in _affected(draft, reading, by_master)
        ]


def is_circumstance(clause: Clause) -> bool:
    """Whether a line-up's last clause is like «−2 за дождь», and so no part of a sheet."""
    signed = [token for token in clause.tokens if token.type == "SIGNED" and not token.depth]
    return (
        bool(signed)
        and {"FOR", "WORD"} <= clause.types
        and not clause.has("NAME", "TRAIT", "OPTION")
    )


def _is_reminder(reading: Reading, by_master: bool) -> bool:
    """Whether the words recall a bonus that the rules give anyway: «−5 за ранение»."""
    if "COUNTER" in reading.types:
        return True
    labels = [t for t in reading.tokens if t.type in ("TRAIT", "OPTION") and t.key != "штраф"]
    return bool(labels) and not by_master


def _is_about_rolls(reading: Reading, by_master: bool) -> bool:
    has_cause = any(token.type == "FOR" and token.key in ("за", "из") for token in reading.tokens)
    is_aimed = reading.has("NAME", "EVERYONE")
    return reading.has("KIND", "ROLL") or has_cause + is_aimed + by_master >= 2


def _affected(draft: Draft, reading: Reading, by_master: bool) -> Sequence[str | None]:
    """The fighters named, leaving out the speaker's label if there are others. None is all."""
    names = [token for token in reading.tokens if token.type == "NAME"]
    if names and names[0] is reading.tokens[0] and (len(names) > 1 or "EVERYONE" in reading.types):
        names = names[":" in reading.tokens[1].lead :]
    if names:
        return list(dict.fromkeys(token.key for token in names))
    return [None if by_master or "EVERYONE" in reading.types else draft.speaker]


def _lasts(reading: Reading) -> Literal["round", "fight", "unsaid"]:
    if "FIGHT" in reading.types:
        return "fight"
    return "round" if "ROUND" in reading.types else "unsaid"


def _text(draft: Draft, tokens: Sequence[Token], words: Sequence[Token]) -> str:
    """The reason as it is written, from its preposition on: «из-за дождя»."""
    words = [*(a for a, b in pairwise(tokens) if a.type == "FOR" and b is words[0]), *words]
    if words[0].start == words[-1].start:
        return " ".join(word.text for word in words)[:_LONGEST_REASON]
    return draft.sentence.line.text[words[0].start : words[-1].end][:_LONGEST_REASON]
