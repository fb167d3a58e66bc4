"""Bonuses and penalties whose reason the spec has no words for: «−2 за дождь»."""

from collections.abc import Sequence
from typing import Literal

from fightcheck.log.cast.people import names_in
from fightcheck.log.notes import Notes
from fightcheck.log.record import Modifier
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.words.scanner import Token
from fightcheck.span import Span

_LONGEST_REASON = 80
_CAUSES = frozenset(["BEHIND", "BECAUSE", "FROM"])


def note_reason(notes: Notes, roll: OpenRoll, addend: Phrase, span: Span | None = None) -> None:
    """Takes in the words beside one of a roll's addends."""
    if len(addend.tokens) == 1:
        return
    if any("allies" in token.ids("label") for token in addend.tokens):
        notes.allied.add(roll.fighter)
    reason, number = addend.all("REASON"), addend.one("ADDEND", "AMOUNT")
    is_own = not any(t.type in ("NAME", "TRAIT", "OPTION", "COUNTER") for t in addend.tokens)
    if reason and number and is_own and not addend.has("TO"):
        amount = -abs(number.value) if addend.has("MINUS") else number.value
        kinds, text = (roll.kind,) if roll.kind else (), _words([*addend.all(*_CAUSES), *reason])
        place = span or notes.span_of(addend)
        notes.entries.append(
            Modifier(place, roll.round, roll.fighter, kinds, amount, text, "roll", notes.is_guest)
        )


def note_stated_modifier(notes: Notes, phrase: Phrase) -> bool:
    """«ГМ: из-за дождя всем −2 к атаке». «+5 к репутации» is about no roll, and so is none."""
    statement, signed = notes.statement, phrase.all("ADDEND")
    reason = [token for token in statement.tokens if token.type == "WORD"]
    by_master = statement.has("MASTER") or notes.is_guest
    is_reminder = statement.has("COUNTER") or (
        not by_master
        and any(
            t.type in ("TRAIT", "OPTION") and "PENALTY" not in t.classes for t in statement.tokens
        )
    )
    has_cause = any(token.classes & _CAUSES for token in statement.tokens)
    is_about_rolls = statement.has("KIND", "ROLL") or (
        has_cause + statement.has("NAME", "EVERYONE") + by_master >= 2
    )
    if (
        not (signed and reason and is_about_rolls)
        or is_reminder
        or statement.has("IF", "QUERY", "NOT")
    ):
        return False
    is_one = sum(token.type == "SIGNED" for token in statement.tokens) == 1
    named = statement.tokens if is_one else phrase.tokens
    kinds = tuple(dict.fromkeys(id_ for token in named for id_ in token.ids("kind")))
    start = statement.tokens.index(reason[0])
    start -= start > 0 and bool(statement.tokens[start - 1].classes & _CAUSES)
    text = notes.sentence.line.text[statement.tokens[start].start : reason[-1].end][
        :_LONGEST_REASON
    ]
    notes.entries += [
        Modifier(
            notes.sentence.span(),
            next(
                (t.value for mark in statement.of("mark") for t in mark.all("PLACE")), notes.round
            ),
            name,
            kinds,
            signed[0].value,
            text,
            _lasts(notes),
            by_master,
        )
        for name in _affected(notes, by_master)
    ]
    is_sure = has_cause or bool(kinds)
    notes.unexplained += [] if is_sure else [notes.sentence.span()]
    notes.ledger.enter(notes.span_of(phrase), "declaration", "modifier", is_sure)
    return True


def _affected(notes: Notes, by_master: bool) -> Sequence[str | None]:
    """The fighters named, or the speaker. None is everyone."""
    is_for_all = notes.statement.has("EVERYONE")
    names = [
        t for t in names_in(notes.statement.tokens) if not (is_for_all and "SPEAKER" in t.classes)
    ]
    named = list(dict.fromkeys(token.key for token in names))
    return named or [None if by_master or is_for_all else notes.speaker]


def _lasts(notes: Notes) -> Literal["round", "fight", "unsaid"]:
    if notes.statement.has("FIGHT"):
        return "fight"
    return "round" if notes.statement.has("ROUND") else "unsaid"


def _words(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)[:_LONGEST_REASON]
