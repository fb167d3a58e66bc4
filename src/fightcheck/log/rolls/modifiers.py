"""Bonuses and penalties whose reason the spec has no words for: «−2 за дождь»."""

from collections.abc import Sequence
from typing import Literal

from fightcheck.log.cast.people import names_in
from fightcheck.log.notes import Notes
from fightcheck.log.record import Modifier
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.span import Span

_LONGEST_REASON = 80
_CAUSES = frozenset(["BEHIND", "BECAUSE", "FROM"])


def note_reason(notes: Notes, roll: OpenRoll, addend: Phrase, span: Span | None = None) -> None:
    """Takes in the words beside one of a roll's addends."""
    if len(addend.tokens) == 1 or not addend.has("CAUSE", "LABEL", "REASON"):
        return
    if any("allies" in token.ids("label") for token in addend.tokens):
        notes.allied.add(roll.fighter)
    reason, number = addend.all("REASON"), addend.one("ADDEND", "AMOUNT")
    is_own = not any(t.type in ("NAME", "TRAIT", "OPTION", "COUNTER") for t in addend.tokens)
    if reason and number and is_own and not addend.has("TO"):
        amount = -abs(number.value) if addend.has("MINUS") else number.value
        text = " ".join(token.text for token in addend.all(*_CAUSES, "REASON"))[:_LONGEST_REASON]
        kinds = (roll.kind,) if roll.kind else ()
        place = span or notes.span_of(addend)
        notes.entries.append(
            Modifier(place, roll.round, roll.fighter, kinds, amount, text, "roll", notes.is_guest)
        )


def note_stated_modifier(notes: Notes, phrase: Phrase) -> bool:
    """«ГМ: из-за дождя всем −2 к атаке». «+5 к репутации» is about no roll, and so is none."""
    statement, signed, span = notes.statement, phrase.one("ADDEND"), notes.sentence.span()
    by_master = statement.has("MASTER") or notes.is_guest
    reason, has_cause = _reason(notes), statement.says(*_CAUSES)
    signs = has_cause + statement.has("NAME", "EVERYONE") + by_master
    if not (signed and reason and (signs > 1 or statement.has("KIND", "ROLL"))):
        return False
    is_of_sheet = statement.has("OPTION") or (
        statement.has("TRAIT") and not statement.says("PENALTY")
    )
    if statement.has("COUNTER", "IF", "QUERY", "NOT") or (is_of_sheet and not by_master):
        return False
    is_one = sum(token.type == "SIGNED" for token in statement.tokens) == 1
    named = statement.tokens if is_one else phrase.tokens
    kinds = tuple(dict.fromkeys(id_ for token in named for id_ in token.ids("kind")))
    marks = (number.value for mark in statement.of("mark") for number in mark.all("PLACE"))
    round_, lasts = next(marks, notes.round), _lasts(notes)
    notes.entries += [
        Modifier(span, round_, name, kinds, signed.value, reason, lasts, by_master)
        for name in _affected(notes, by_master)
    ]
    is_sure = has_cause or bool(kinds)
    notes.unexplained += [] if is_sure else [span]
    notes.ledger.enter(notes.span_of(phrase), "declaration", "modifier", is_sure)
    return True


def _reason(notes: Notes) -> str:
    """The sentence's unknown words, from the «за» before them."""
    tokens = notes.statement.tokens
    words = [at for at, token in enumerate(tokens) if token.type == "WORD"]
    if not words:
        return ""
    first = tokens[words[0] - (words[0] > 0 and bool(tokens[words[0] - 1].classes & _CAUSES))]
    return notes.sentence.line.text[first.start : tokens[words[-1]].end][:_LONGEST_REASON]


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
